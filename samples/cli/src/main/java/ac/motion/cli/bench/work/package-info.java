/**
 * The benchmarks' workloads, on the fixture world. They use only what release 0.1.0 exports, so that the same code can
 * time that release beside a new build.
 */
package ac.motion.cli.bench.work;

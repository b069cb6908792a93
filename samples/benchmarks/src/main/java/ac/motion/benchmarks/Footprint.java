package ac.motion.benchmarks;

import ac.motion.cli.bench.work.Episode;
import ac.motion.dat.GameFiles;
import java.lang.management.ManagementFactory;

/**
 * Prints what only a new JVM can show: its main thread's CPU milliseconds up to the first tick of 1,000 runners, and then
 * the live bytes for each of 10,000. {@code samples/benchmarks/compare} runs it.
 */
public final class Footprint {
    private static final int MANY = 10_000;

    private Footprint() {}

    public static void main(String[] args) {
        GameFiles files = GameFiles.open(Fixtures.DAT);
        try (Episode first = Episode.ofCrowd(files, 1000)) {
            first.run(1);
            long millis = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
            first.run(2 * Episode.SERVER_RATE);
            long before = liveHeap();
            try (Episode many = Episode.ofCrowd(files, MANY)) {
                many.run(Episode.SERVER_RATE);
                System.out.println(millis + " " + (liveHeap() - before) / MANY);
            }
        }
    }

    private static long liveHeap() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}

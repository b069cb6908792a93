/** JMH benchmarks. */
@NullMarked
package ac.motion.benchmarks;

import org.jspecify.annotations.NullMarked;

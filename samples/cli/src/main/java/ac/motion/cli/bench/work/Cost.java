package ac.motion.cli.bench.work;

import ac.motion.dat.GameFiles;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The calling thread's CPU time in nanoseconds, and the bytes that it allocated, for one entity's tick. */
public record Cost(double nanos, double bytes) {
    private static final ThreadMXBean METER = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Times so many ticks. */
    public static Cost of(Episode episode, int ticks) {
        double entityTicks = (double) ticks * episode.size();
        long startBytes = METER.getCurrentThreadAllocatedBytes();
        long start = METER.getCurrentThreadCpuTime();
        episode.run(ticks);
        long used = METER.getCurrentThreadCpuTime() - start;
        return new Cost(used / entityTicks, (METER.getCurrentThreadAllocatedBytes() - startBytes) / entityTicks);
    }

    /** The median of whole episodes, each in a new world, that are run until so much CPU time has gone. */
    public static Cost of(Workload workload, GameFiles files, double cpuSeconds) {
        List<Cost> costs = new ArrayList<>();
        long end = METER.getCurrentThreadCpuTime() + (long) (cpuSeconds * 1e9);
        do {
            try (Episode episode = workload.begin(files)) {
                costs.add(of(episode, workload.timedTicks()));
            }
        } while (METER.getCurrentThreadCpuTime() < end);
        costs.sort(Comparator.comparingDouble(Cost::nanos));
        return costs.get(costs.size() / 2);
    }
}

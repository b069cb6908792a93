package ac.motion.cli.bench;

import ac.motion.cli.io.Terminal;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Measures the CPU time and the allocation of one entity's tick in a {@link Crowd}. */
@Command(name = "bench", description = "Measure the CPU time and allocation of an entity's tick in a running crowd.")
public final class BenchCommand implements Callable<Integer> {
    /** The most whose grid, 3 m apart, leaves room to circle inside the landblocks. */
    private static final int MOST_ENTITIES = 3 * 60 * 60;

    private static final int SAMPLES = 9;
    private static final double WARM_UP_SHARE = 0.4;
    private static final double NANOS = 1e9;

    /** Two frames of the run's root motion in one tick, in m/s. */
    private static final double EXPECTED_SPEED = 4.27;

    private static final double SPEED_TOLERANCE = 0.1;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--dat",
            required = true,
            paramLabel = "DIR",
            description = "The fixture world, samples/fixtures/dat.")
    private Path folder;

    @Option(
            names = "--entities",
            required = true,
            paramLabel = "N",
            description = "The size of the crowd, up to 10800.")
    private int entities;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "About how much CPU time to spend, warm-up included. Default: 12.")
    private double seconds = 12;

    private record Sample(double nanos, double bytes) {}

    public BenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (entities < 1 || entities > MOST_ENTITIES) {
            throw new ParameterException(spec.commandLine(), "--entities must be from 1 to " + MOST_ENTITIES);
        }
        if (!(seconds >= 0 && seconds <= 3600)) {
            throw new ParameterException(spec.commandLine(), "--seconds must be from 0 to 3600");
        }
        try (Crowd crowd = Crowd.gather(folder, entities)) {
            terminal.note("warming up");
            for (int i = 0; i < SAMPLES; i++) {
                measure(crowd, seconds * WARM_UP_SHARE / SAMPLES);
            }
            terminal.note("measuring");
            Sample[] samples = new Sample[SAMPLES];
            Arrays.setAll(samples, i -> measure(crowd, seconds * (1 - WARM_UP_SHARE) / SAMPLES));
            checkValidity(crowd);
            report(samples);
        }
        return ExitCode.OK;
    }

    /** Runs whole seconds of game time until this thread has used so many seconds of CPU time. */
    private Sample measure(Crowd crowd, double cpuSeconds) {
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long startBytes = meter.getCurrentThreadAllocatedBytes();
        long start = meter.getCurrentThreadCpuTime();
        double entityTicks = 0;
        long used;
        do {
            crowd.runOneSecond();
            entityTicks += (double) entities * Crowd.TICKS_A_SECOND;
            used = meter.getCurrentThreadCpuTime() - start;
        } while (used < cpuSeconds * NANOS);
        return new Sample(used / entityTicks, (meter.getCurrentThreadAllocatedBytes() - startBytes) / entityTicks);
    }

    private void checkValidity(Crowd crowd) throws IOException {
        long grounded = crowd.onWalkableGround();
        double speed = crowd.meanSpeed();
        String state = String.format(
                Locale.ROOT, "%d of %d bodies on walkable ground, mean speed %.2f m/s", grounded, entities, speed);
        if (grounded != entities || !(Math.abs(speed - EXPECTED_SPEED) <= SPEED_TOLERANCE)) {
            throw new IOException(folder + ": the run does not count: " + state
                    + ", but in the fixture world all are, at " + EXPECTED_SPEED);
        }
        terminal.print(state);
    }

    private void report(Sample[] samples) throws IOException {
        double[] nanos =
                Arrays.stream(samples).mapToDouble(Sample::nanos).sorted().toArray();
        double bytes =
                Arrays.stream(samples).mapToDouble(Sample::bytes).average().orElseThrow();
        terminal.print(String.format(
                Locale.ROOT,
                "%d samples of thread CPU time, from %.0f to %.0f ns; their median:",
                SAMPLES,
                nanos[0],
                nanos[SAMPLES - 1]));
        terminal.print(String.format(Locale.ROOT, "%.0f ns %.2f B per entity-tick", nanos[SAMPLES / 2], bytes));
    }
}

package ac.motion.cli.bench;

import ac.motion.api.entity.Entity;
import ac.motion.cli.bench.work.Cost;
import ac.motion.cli.bench.work.Episode;
import ac.motion.cli.bench.work.Workload;
import ac.motion.cli.io.Terminal;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Measures the CPU time and the allocation of one entity's tick, in a running crowd or in named workloads. */
@Command(name = "bench", description = "Measure the CPU time and allocation of an entity's tick.")
public final class BenchCommand implements Callable<Integer> {
    /** The most whose grid, 3 m apart, leaves room to circle inside the landblocks. */
    private static final int MOST_ENTITIES = 3 * 60 * 60;

    private static final int SAMPLES = 9;
    private static final double WARM_UP_SHARE = 0.4;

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

    @Option(names = "--entities", paramLabel = "N", description = "Run a crowd of this size, up to 10800.")
    private @Nullable Integer entities;

    @Option(
            names = "--workload",
            split = ",",
            paramLabel = "NAME",
            description = "Run these instead: ${COMPLETION-CANDIDATES}.")
    private List<Workload> workloads = new ArrayList<>();

    @Option(names = "--percentiles", description = "Time each tick of one episode of a workload by itself.")
    private boolean percentiles;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "About how much CPU time to spend on each, warm-up included. Default: 12.")
    private double seconds = 12;

    public BenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if ((entities == null) == workloads.isEmpty() || (percentiles && entities != null)) {
            throw new ParameterException(
                    spec.commandLine(), "give either --entities N, or --workload NAME with or without --percentiles");
        }
        if (entities != null && (entities < 1 || entities > MOST_ENTITIES)) {
            throw new ParameterException(spec.commandLine(), "--entities must be from 1 to " + MOST_ENTITIES);
        }
        if (!(seconds >= 0 && seconds <= 3600)) {
            throw new ParameterException(spec.commandLine(), "--seconds must be from 0 to 3600");
        }
        if (entities != null) {
            runCrowd(entities);
        }
        for (Workload workload : workloads) {
            GameFiles files = GameFiles.open(folder);
            terminal.note("running " + workload);
            Cost.of(workload, files, seconds * WARM_UP_SHARE);
            terminal.print(workload + ": "
                    + (percentiles
                            ? timeEachTick(workload)
                            : describe(Cost.of(workload, files, seconds * (1 - WARM_UP_SHARE)))));
        }
        return ExitCode.OK;
    }

    /** The files are opened anew, so that first visits have to read them. */
    private String timeEachTick(Workload workload) {
        double[] micros = new double[workload.timedTicks()];
        try (Episode episode = workload.begin(GameFiles.open(folder))) {
            Arrays.setAll(micros, tick -> Cost.of(episode, 1).nanos() * episode.size() / 1000);
        }
        Arrays.sort(micros);
        int last = micros.length - 1;
        return String.format(
                Locale.ROOT,
                "of %d ticks the median took %.0f us, the 99th percentile %.0f, the 99.9th %.0f, and the slowest %.0f",
                micros.length,
                micros[last / 2],
                micros[(int) Math.ceil(0.99 * last)],
                micros[(int) Math.ceil(0.999 * last)],
                micros[last]);
    }

    private void runCrowd(int size) throws IOException {
        try (Episode crowd = Episode.ofCrowd(GameFiles.open(folder), size)) {
            terminal.note("warming up");
            for (int i = 0; i < SAMPLES; i++) {
                measure(crowd, seconds * WARM_UP_SHARE / SAMPLES);
            }
            terminal.note("measuring");
            Cost[] samples = new Cost[SAMPLES];
            Arrays.setAll(samples, i -> measure(crowd, seconds * (1 - WARM_UP_SHARE) / SAMPLES));
            checkValidity(crowd.world().entities());
            report(samples);
        }
    }

    /** Runs whole seconds of game time until this thread has used so many seconds of CPU time. */
    private static Cost measure(Episode crowd, double cpuSeconds) {
        double wanted = cpuSeconds * 1e9 / crowd.size() / Episode.SERVER_RATE;
        double nanos = 0;
        double bytes = 0;
        int count = 0;
        do {
            Cost second = Cost.of(crowd, Episode.SERVER_RATE);
            nanos += second.nanos();
            bytes += second.bytes();
            count++;
        } while (nanos < wanted);
        return new Cost(nanos / count, bytes / count);
    }

    private void checkValidity(List<Entity> crowd) throws IOException {
        long grounded = crowd.stream().filter(Entity::onWalkable).count();
        double speed = crowd.stream()
                .mapToDouble(entity -> entity.measuredVelocity(new Vector3f()).length())
                .average()
                .orElse(0);
        String state = String.format(
                Locale.ROOT, "%d of %d bodies on walkable ground, mean speed %.2f m/s", grounded, crowd.size(), speed);
        if (grounded != crowd.size() || !(Math.abs(speed - EXPECTED_SPEED) <= SPEED_TOLERANCE)) {
            throw new IOException(folder + ": the run does not count: " + state
                    + ", but in the fixture world all are, at " + EXPECTED_SPEED);
        }
        terminal.print(state);
    }

    private void report(Cost[] samples) throws IOException {
        double[] nanos =
                Arrays.stream(samples).mapToDouble(Cost::nanos).sorted().toArray();
        double bytes = Arrays.stream(samples).mapToDouble(Cost::bytes).average().orElseThrow();
        terminal.print(String.format(
                Locale.ROOT,
                "%d samples of thread CPU time, from %.0f to %.0f ns; their median:",
                SAMPLES,
                nanos[0],
                nanos[SAMPLES - 1]));
        terminal.print(describe(new Cost(nanos[SAMPLES / 2], bytes)));
    }

    private static String describe(Cost cost) {
        return String.format(Locale.ROOT, "%.0f ns %.2f B per entity-tick", cost.nanos(), cost.bytes());
    }
}

package ac.motion.cli.score;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.profile.Profile;
import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.cli.replay.WorldOptions;
import ac.motion.log.EventSource;
import ac.motion.log.LogEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Replays what a client heard, and compares what it shows with the truth, or else with what the server said next. */
@Command(
        name = "score",
        description = {
            "Replay captures or logs, and score how their creatures are shown.",
            "With the trace NAME.truth.csv beside NAME.EXT: error in m / velocity error in m/s / hitches.",
            "Without: misses, pops, slides and stops, for each profile."
        })
public final class ScoreCommand implements Callable<Integer> {
    /** The start of a link is left out, in seconds. */
    private static final double WARM_UP = 1;

    private final Terminal terminal;
    private boolean printed;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A capture or an event log.")
    private List<Path> links = new ArrayList<>();

    @Option(names = "--delay", paramLabel = "MS", description = "The mean delay from the truth. Default: 80.")
    private double delayMillis = 80;

    @Option(
            names = "--all-profiles",
            description = "Score each of the four profiles against the truth, in a column of its own.")
    private boolean allProfiles;

    @Mixin
    private final WorldOptions options = new WorldOptions();

    public ScoreCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (!(delayMillis >= 0 && Double.isFinite(delayMillis))) {
            throw new ParameterException(spec.commandLine(), "--delay must be 0 or more milliseconds");
        }
        List<Path> withTruth = links.stream().filter(ScoreCommand::hasTruth).toList();
        List<Path> traffic = links.stream().filter(link -> !hasTruth(link)).toList();
        if (!traffic.isEmpty() && isGiven("--rate")) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--rate needs a truth, and " + traffic.get(0) + " has none: it is scored at " + Traffic.RATE
                            + " Hz");
        }
        if (!withTruth.isEmpty()) {
            scoreAgainstTruths(withTruth);
        }
        TrafficTable pooled = new TrafficTable();
        for (Path input : traffic) {
            print(scoreTraffic(input, pooled).lines(nameOf(input)));
        }
        if (traffic.size() > 1) {
            print(pooled.lines("all"));
        }
        return ExitCode.OK;
    }

    private void scoreAgainstTruths(List<Path> withTruth) throws IOException {
        ScoreTable table = new ScoreTable();
        for (Path link : withTruth) {
            if (allProfiles) {
                for (Profile profile : Profile.builtIn()) {
                    score(link, builder -> builder.profile(profile), table);
                }
            } else {
                score(link, UnaryOperator.identity(), table);
            }
        }
        print(table.lines());
    }

    private void score(Path link, UnaryOperator<WorldBuilder> choice, ScoreTable table) throws IOException {
        try (TimedEvents events = new InputFile(terminal, link).open();
                MotionWorld world = choice.apply(options.builder(events)).build()) {
            Path truthFile = beside(link, ".truth.csv");
            Tracks truth = TraceFile.read(truthFile);
            Tracks shown = new Tracks();
            options.replay(events).run(events, world, shown::record);
            Score score = Score.of(truth, shown, delayMillis / 1000, WARM_UP);
            if (score.samples() == 0) {
                throw new IOException(truthFile + ": after its first second it has no entity that " + link + " shows");
            }
            table.add(nameOf(link), world.profile().name(), score);
        }
    }

    /** Scores an input in every profile, or in the one that was asked for, and adds its samples to the pooled ones. */
    private TrafficTable scoreTraffic(Path input, TrafficTable pooled) throws IOException {
        Path reportsFile = beside(input, ".client.csv");
        Tracks reports = Files.exists(reportsFile) ? TraceFile.readReports(reportsFile) : new Tracks();
        TrafficTable table = new TrafficTable();
        try (TimedEvents events = new InputFile(terminal, input).open()) {
            // A pipe can be read only once.
            List<LogEntry> entries = new ArrayList<>();
            for (LogEntry entry = events.next(); entry != null; entry = events.next()) {
                entries.add(entry);
            }
            List<WorldBuilder> builders = isGiven("--profile") && !allProfiles
                    ? List.of(options.builder(events))
                    : Profile.builtIn().stream()
                            .map(profile -> options.builder(events).profile(profile))
                            .toList();
            for (WorldBuilder builder : builders) {
                try (MotionWorld world = builder.build()) {
                    Traffic shown = Traffic.replay(EventSource.of(entries), world);
                    shown.addTo(table.scoreOf(world.profile().name()), reports);
                    shown.addTo(pooled.scoreOf(world.profile().name()), reports);
                }
            }
        }
        return table;
    }

    private boolean isGiven(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    private void print(List<String> lines) throws IOException {
        if (printed) {
            terminal.print("");
        }
        printed = true;
        for (String line : lines) {
            terminal.print(line);
        }
    }

    private static boolean hasTruth(Path link) {
        return Files.exists(beside(link, ".truth.csv"));
    }

    private static Path beside(Path link, String ending) {
        return link.resolveSibling(nameOf(link) + ending);
    }

    private static String nameOf(Path link) {
        return String.valueOf(link.getFileName()).replaceFirst("\\.[^.]*(\\.gz|\\.zip)?$", "");
    }
}

package ac.motion.cli.score;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.profile.Profile;
import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.cli.replay.WorldOptions;
import java.io.IOException;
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

/** Replays what a client heard, and compares what it shows with what truly happened. */
@Command(
        name = "score",
        description = "Replay links, and print for each: error in m / velocity error in m/s / hitches.")
public final class ScoreCommand implements Callable<Integer> {
    /** The start of a link is left out, in seconds. */
    private static final double WARM_UP = 1;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A capture or an event log, NAME.EXT, with the trace NAME.truth.csv beside it.")
    private List<Path> links = new ArrayList<>();

    @Option(names = "--delay", paramLabel = "MS", description = "The links' mean delay. Default: 80.")
    private double delayMillis = 80;

    @Option(names = "--all-profiles", description = "Score each of the four profiles, in a column of its own.")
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
        ScoreTable table = new ScoreTable();
        for (Path link : links) {
            if (allProfiles) {
                for (Profile profile : Profile.builtIn()) {
                    score(link, builder -> builder.profile(profile), table);
                }
            } else {
                score(link, UnaryOperator.identity(), table);
            }
        }
        for (String line : table.lines()) {
            terminal.print(line);
        }
        return ExitCode.OK;
    }

    private void score(Path link, UnaryOperator<WorldBuilder> choice, ScoreTable table) throws IOException {
        try (TimedEvents events = new InputFile(terminal, link).open();
                MotionWorld world = choice.apply(options.builder(events)).build()) {
            String name = String.valueOf(link.getFileName()).replaceFirst("\\.[^.]*(\\.gz|\\.zip)?$", "");
            Path truthFile = link.resolveSibling(name + ".truth.csv");
            Tracks truth = TraceFile.read(truthFile);
            Tracks shown = new Tracks();
            options.replay(events).run(events, world, shown::record);
            Score score = Score.of(truth, shown, delayMillis / 1000, WARM_UP);
            if (score.samples() == 0) {
                throw new IOException(truthFile + ": after its first second it has no entity that " + link + " shows");
            }
            table.add(name, world.profile().name(), score);
        }
    }
}

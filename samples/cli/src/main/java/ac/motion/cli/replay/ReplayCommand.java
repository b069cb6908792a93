package ac.motion.cli.replay;

import ac.motion.api.MotionWorld;
import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.ProgressNotes;
import ac.motion.cli.io.ResultFile;
import ac.motion.cli.io.Summary;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.cli.viewer.ReplayPage;
import ac.motion.log.Replay;
import ac.motion.log.TraceWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Plays a capture or an event log into a world. */
@Command(name = "replay", description = "Play a capture or an event log, and sum up what happened.")
public final class ReplayCommand implements Callable<Integer> {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    private final Terminal terminal;

    @Option(
            names = "--trace",
            paramLabel = "OUT.csv",
            description = "Write where every entity was after each tick; - for standard output.")
    private @Nullable Path traceFile;

    @Option(
            names = "--html",
            paramLabel = "OUT.html",
            converter = PageName.class,
            description = "Write a page that plays it all in 3-D and on a map, beside another profile.")
    private @Nullable Path pageFile;

    @Mixin
    private final WorldOptions options = new WorldOptions();

    @Mixin
    private final InputFile input;

    public ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
        input = new InputFile(terminal);
    }

    @Override
    public Integer call() throws IOException {
        for (String line : play().lines()) {
            if (STANDARD_OUTPUT.equals(traceFile)) {
                terminal.note(line);
            } else {
                terminal.print(line);
            }
        }
        return ExitCode.OK;
    }

    private Summary play() throws IOException {
        ReplayCounts counts = new ReplayCounts();
        try (TimedEvents events = input.open();
                MotionWorld world = options.builder(events).listener(counts).build();
                ResultFile csv = traceFile == null || traceFile.equals(STANDARD_OUTPUT)
                        ? null
                        : ResultFile.open(traceFile, filesInUse());
                TraceWriter trace =
                        traceFile == null ? null : new TraceWriter(csv == null ? terminal.out() : csv.out());
                ResultFile html = pageFile == null ? null : openPage(pageFile);
                ReplayPage page = html == null
                        ? null
                        : new ReplayPage(input.name(), world, options.builder(events), options.refereeing(events))) {
            if (trace != null) {
                input.beforeWaiting(trace);
            }
            options.checkAgainstRecording(events, terminal::warn);
            ProgressNotes progress = new ProgressNotes(terminal, () -> events.progress(world.time()));
            Replay.Result result = options.replay(events).run(events, world, ticked -> {
                if (trace != null) {
                    trace.write(ticked);
                }
                if (page != null) {
                    page.ticked();
                }
                progress.update();
            });
            if (result.skippedSeconds() > 0) {
                terminal.warn(
                        Summary.decimal(result.skippedSeconds()) + " s of silence had no ticks; --all-ticks runs them");
            }
            Summary summary = new Summary(input.name(), events);
            summary.add(
                    "replayed",
                    Summary.decimal(world.time()) + " s in " + Summary.count(result.ticks(), "tick") + " "
                            + options.describeClock(events) + ", profile "
                            + world.profile().name());
            counts.report(world, result, events.dropped(), summary);
            if (trace != null) {
                trace.flush();
                summary.add("trace", Summary.count(trace.rows(), "row"));
            }
            if (html != null && page != null) {
                page.write(html.out(), options.geometry(), terminal::warn);
                html.finish();
                summary.add("page", String.valueOf(pageFile));
            }
            if (csv != null) {
                csv.finish();
            }
            return summary;
        }
    }

    private ResultFile openPage(Path file) throws IOException {
        List<Path> inUse = filesInUse();
        if (traceFile != null) {
            inUse.add(traceFile);
        }
        return ResultFile.open(file, inUse);
    }

    private List<Path> filesInUse() throws IOException {
        List<Path> files = new ArrayList<>(input.paths());
        files.addAll(options.paths());
        return files;
    }

    /** Whoever writes a dash means standard output, and not a file of that name. */
    static final class PageName implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            if (STANDARD_OUTPUT.toString().equals(name)) {
                throw new TypeConversionException("a page cannot go to standard output; name a file");
            }
            return Path.of(name);
        }
    }
}

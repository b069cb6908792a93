package ac.motion.cli.referee;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.cli.replay.Summary;
import ac.motion.dat.GameFiles;
import ac.motion.log.LogEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Judges every client that reports in a capture, a log or a recording. */
@Command(name = "referee", description = "Judge what the clients in a file claim about their own movement.")
public final class RefereeCommand implements Callable<Integer> {
    /** The world ticks at least this often, for the first so many seconds of a silence. */
    private static final double TICK = 0.1;

    private static final double LONGEST_SILENCE = 60;

    private final Terminal terminal;
    private final FindingLines findings;

    @Option(
            names = "--dat",
            paramLabel = "DIR",
            description = "The folder of the game's DAT files. Default: none, so walls are not judged.")
    private @Nullable Path gameFolder;

    @Mixin
    private final InputFile input;

    private long stale;
    private long withoutGeometry;
    private long withoutSkills;

    public RefereeCommand(Terminal terminal) {
        this.terminal = terminal;
        findings = new FindingLines(terminal);
        input = new InputFile(terminal);
    }

    @Override
    public Integer call() throws IOException {
        try (TimedEvents events = input.open();
                MotionWorld world = builderFor(events).build()) {
            ServerSide server = new ServerSide(world);
            boolean ended = false;
            for (LogEntry entry = events.next(); entry != null; entry = events.next()) {
                ended |= entry.kind() == LogEntry.Kind.END;
                if (!ended) {
                    advance(world, entry.time(), events.settings().isPresent());
                }
                if (!ended && entry.kind() == LogEntry.Kind.EVENT) {
                    apply(world, server, entry.event());
                }
            }
            summarize(events).lines().forEach(terminal::note);
        }
        return ExitCode.OK;
    }

    /** A recording's own refusals stand, since its clients were pulled back by them. */
    private WorldBuilder builderFor(TimedEvents events) {
        WorldBuilder builder = MotionWorld.builder().referee().listener(findings);
        if (gameFolder != null) {
            builder.with(GameFiles.open(gameFolder));
        }
        events.settings().ifPresent(settings -> settings.applyTo(builder));
        return builder;
    }

    private static void advance(MotionWorld world, double to, boolean recorded) {
        double ticksUntil = Math.min(to, world.time() + LONGEST_SILENCE);
        while (!recorded && world.time() + TICK < ticksUntil) {
            world.advance(TICK);
        }
        if (to > world.time()) {
            world.advanceTo(to);
        }
    }

    private void apply(MotionWorld world, ServerSide server, MotionEvent event) throws IOException {
        Outcome outcome = server.apply(event);
        Position claimed = ServerSide.placeClaimedBy(event);
        if (claimed != null && (outcome == Outcome.IGNORED || outcome == Outcome.STALE)) {
            stale++;
        } else if (claimed != null) {
            findings.judged(event.id());
            withoutGeometry += world.queries().cellAt(claimed) == CellId.NOWHERE ? 1 : 0;
            withoutSkills += server.knowsSkillsOf(event.id()) ? 0 : 1;
        }
        findings.print(world.time());
    }

    private Summary summarize(TimedEvents events) {
        Summary summary = new Summary(input.name(), events);
        summary.add(
                "judged",
                Summary.count(findings.reports(), "report") + " of " + Summary.count(findings.clients(), "client")
                        + (stale == 0 ? "" : "; the server had overruled " + stale + " more"));
        summary.add("findings", findings.tally());
        if (withoutGeometry > 0) {
            summary.add(
                    "not judged",
                    "walls and footing in " + Summary.count(withoutGeometry, "report") + ", for lack of geometry");
        }
        if (withoutSkills > 0) {
            summary.add(
                    "not judged",
                    "jump skill in " + Summary.count(withoutSkills, "report")
                            + ", for lack of skills; speed only once the server had named a run rate");
        }
        summary.addDropped(events.dropped());
        return summary;
    }
}

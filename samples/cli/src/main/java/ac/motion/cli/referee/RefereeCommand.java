package ac.motion.cli.referee;

import ac.motion.api.entity.Finding;
import ac.motion.api.space.CellId;
import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.Summary;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.dat.GameFiles;
import ac.motion.log.LogEntry;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Judges every client that reports in a capture, a log or a recording, and prints each finding as a line of JSON. */
@Command(name = "referee", description = "Judge what the clients in a file claim about their own movement.")
public final class RefereeCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Map<Finding.Kind, Integer> printed = new EnumMap<>(Finding.Kind.class);

    @Option(
            names = "--dat",
            paramLabel = "DIR",
            description = "The folder of the game's DAT files. Default: none, so walls are not judged.")
    private @Nullable Path gameFolder;

    @Mixin
    private final InputFile input;

    public RefereeCommand(Terminal terminal) {
        this.terminal = terminal;
        input = new InputFile(terminal);
    }

    @Override
    public Integer call() throws IOException {
        try (TimedEvents events = input.open();
                Refereeing refereeing = new Refereeing(
                        gameFolder == null ? null : GameFiles.open(gameFolder),
                        events.settings().orElse(null))) {
            LogEntry entry = events.next();
            for (; entry != null && entry.kind() != LogEntry.Kind.END; entry = events.next()) {
                refereeing.advanceTo(entry.time());
                if (entry.kind() == LogEntry.Kind.EVENT) {
                    for (Refereeing.Charge charge : refereeing.take(entry.time(), entry.event())) {
                        print(entry.time(), charge);
                    }
                }
            }
            summarize(events, refereeing).lines().forEach(terminal::note);
        }
        return ExitCode.OK;
    }

    private void print(double time, Refereeing.Charge charge) throws IOException {
        Finding finding = charge.finding();
        BigDecimal seconds = BigDecimal.valueOf(time).setScale(3, RoundingMode.HALF_EVEN);
        printed.merge(finding.kind(), 1, Integer::sum);
        terminal.print("{\"t\":%s,\"id\":\"%s\",\"finding\":\"%s\",\"detail\":\"%s\"}"
                .formatted(
                        seconds.stripTrailingZeros().toPlainString(),
                        CellId.format(charge.id()),
                        finding.kind().label(),
                        new String(JsonStringEncoder.getInstance().quoteAsString(finding.detail()))));
    }

    private Summary summarize(TimedEvents events, Refereeing done) {
        Summary summary = new Summary(input.name(), events);
        String judged = done.reports() == 0
                ? "nothing: the file has no client's report of its own position that could be judged"
                : Summary.count(done.reports(), "report") + " of " + Summary.count(done.clients(), "client");
        summary.add(
                "judged",
                judged + (done.overruled() == 0 ? "" : "; the server had overruled " + done.overruled() + " more"));
        String kinds = printed.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().label())
                .collect(Collectors.joining(", "));
        if (done.reports() > 0 || !kinds.isEmpty()) {
            summary.add("findings", kinds.isEmpty() ? "none" : kinds);
        }
        if (done.withoutGeometry() > 0) {
            summary.add(
                    "not judged",
                    "walls and footing in " + Summary.count(done.withoutGeometry(), "report")
                            + ", for lack of geometry");
        }
        if (done.withoutSkills() > 0) {
            summary.add(
                    "no skills",
                    "the file does not give the player's skills for " + Summary.count(done.withoutSkills(), "report"));
            summary.add("", "so their jumps were held only to what the greatest skill gives");
            summary.add("", "and their speed was judged only after the server had named a run rate");
        }
        summary.addDropped(events.dropped());
        return summary;
    }
}

package ac.motion.cli.replay;

import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.ProgressNotes;
import ac.motion.cli.io.Summary;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.log.EventLogWriter;
import ac.motion.log.LogEntry;
import ac.motion.log.RecordedSettings;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** Prints a capture as an event log. */
@Command(name = "decode", description = "Print a capture as an event log that replay accepts. No stamps are checked.")
public final class DecodeCommand implements Callable<Integer> {
    private final Terminal terminal;
    private double time;

    @Mixin
    private final InputFile input;

    public DecodeCommand(Terminal terminal) {
        this.terminal = terminal;
        input = new InputFile(terminal);
    }

    @Override
    public Integer call() throws IOException {
        try (TimedEvents events = input.open()) {
            long count = copy(events);
            Summary summary = new Summary(input.name(), events);
            summary.add("events", count + " in " + Summary.decimal(time) + " s");
            summary.addDropped(events.dropped());
            summary.lines().forEach(terminal::note);
        }
        return ExitCode.OK;
    }

    private long copy(TimedEvents events) throws IOException {
        ProgressNotes progress = new ProgressNotes(terminal, () -> events.progress(time));
        Optional<RecordedSettings> settings = events.settings();
        long count = 0;
        EventLogWriter writer = settings.isPresent()
                ? new EventLogWriter(terminal.out(), settings.get())
                : new EventLogWriter(terminal.out());
        try (BackgroundWriter log = new BackgroundWriter(writer, input.name())) {
            input.beforeWaiting(log);
            for (LogEntry entry = events.next(); entry != null; entry = events.next()) {
                log.write(entry);
                time = entry.time();
                count += entry.kind() == LogEntry.Kind.EVENT ? 1 : 0;
                progress.update();
            }
        }
        return count;
    }
}

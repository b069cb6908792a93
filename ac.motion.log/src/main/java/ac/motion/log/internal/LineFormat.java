package ac.motion.log.internal;

import ac.motion.log.LogEntry;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns lines into entries and back. A bad line is an {@link IllegalArgumentException} that names the cause. */
public final class LineFormat {
    private LineFormat() {}

    /** The line's entry; none for a blank line, the version line, or the settings of a recording. */
    public static Optional<LogEntry> read(String line, Consumer<WorldLine> settings) {
        return line.isBlank() ? Optional.empty() : JsonLine.parse(line).readAll(in -> read(in, settings));
    }

    private static Optional<LogEntry> read(Fields in, Consumer<WorldLine> settings) {
        double time = in.get("t").seconds();
        return switch (Words.fold(in.get("type").text())) {
            case "version" -> {
                checkVersion(in.get("version").whole(1, Integer.MAX_VALUE));
                yield Optional.empty();
            }
            case "recording" -> {
                settings.accept(WorldLine.read(in));
                yield Optional.empty();
            }
            case "frame" -> Optional.of(LogEntry.frame(time));
            case "end" -> Optional.of(LogEntry.end(time));
            default -> Optional.of(LogEntry.of(time, EventFormat.read(in)));
        };
    }

    private static void checkVersion(long version) {
        if (version > Limits.VERSION) {
            throw new IllegalArgumentException("the log has version " + version
                    + ", but this release reads up to version " + Limits.VERSION + "; use a newer release");
        }
    }

    public static void writeVersion(LineBuilder line) {
        line.line(0, out -> {
            out.text("type", "version");
            out.whole("version", Limits.VERSION);
        });
    }

    public static void write(LogEntry entry, LineBuilder line) {
        line.line(entry.time(), out -> {
            switch (entry.kind()) {
                case EVENT -> EventFormat.write(entry.event(), out);
                case FRAME, END -> out.constant("type", entry.kind());
            }
        });
    }
}

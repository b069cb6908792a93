package ac.motion.log.internal;

import ac.motion.api.event.MotionEvent;
import java.util.Optional;

/** Reads and writes single lines. A bad line is an {@link IllegalArgumentException} that names the cause. */
public final class LineFormat {
    private LineFormat() {}

    /** What the line says; nothing for a blank line or the version line. */
    public static Optional<LogLine> read(String line) {
        return line.isBlank() ? Optional.empty() : JsonLine.parse(line).readAll(LineFormat::read);
    }

    private static Optional<LogLine> read(Fields in) {
        double time = in.get("t").seconds();
        return switch (Words.fold(in.get("type").text())) {
            case "version" -> {
                checkVersion(in.get("version").whole(1, Integer.MAX_VALUE));
                yield Optional.empty();
            }
            case "recording" -> Optional.of(WorldLine.read(in));
            case "save" -> Optional.of(SaveLine.read(in));
            case "frame" -> Optional.of(new LogLine.FrameLine(time));
            case "end" -> Optional.of(new LogLine.EndLine(time));
            default -> Optional.of(new LogLine.EventLine(time, EventFormat.read(in)));
        };
    }

    private static void checkVersion(long version) {
        if (version > LogLimits.VERSION) {
            throw new IllegalArgumentException("the log has version " + version
                    + ", but this release reads up to version " + LogLimits.VERSION + "; use a newer release");
        }
    }

    public static void writeVersion(LineBuilder line) {
        line.line(0, out -> {
            out.text("type", "version");
            out.whole("version", LogLimits.VERSION);
        });
    }

    public static void writeEvent(double time, MotionEvent event, LineBuilder line) {
        line.line(time, out -> EventFormat.write(event, out));
    }

    public static void writeFrame(double time, LineBuilder line) {
        line.line(time, out -> out.text("type", "frame"));
    }

    public static void writeEnd(double time, LineBuilder line) {
        line.line(time, out -> out.text("type", "end"));
    }
}

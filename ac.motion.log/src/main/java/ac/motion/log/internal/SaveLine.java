package ac.motion.log.internal;

/** The line that makes a log a save. It counts the events, so that a file which has been cut short shows it. */
public record SaveLine(long events) implements LogLine {
    /** The newest version of saves that this release reads, and the one that it writes. */
    private static final int VERSION = 1;

    static SaveLine read(Fields in) {
        long version = in.get("version").whole(1, Integer.MAX_VALUE);
        if (version > VERSION) {
            throw new IllegalArgumentException("the save has version " + version
                    + ", but this release reads up to version " + VERSION + "; use a newer release");
        }
        return new SaveLine(in.get("events").whole(0, Integer.MAX_VALUE));
    }

    public void write(LineBuilder line) {
        line.line(0, out -> {
            out.text("type", "save");
            out.whole("version", VERSION);
            out.whole("events", events);
        });
    }
}

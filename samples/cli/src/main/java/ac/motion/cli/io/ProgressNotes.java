package ac.motion.cli.io;

import java.util.function.Supplier;

/** Tells standard error how long work is going, every few seconds. Short work says nothing. */
public final class ProgressNotes {
    private static final long INTERVAL_NANOS = 2_000_000_000L;

    private final Terminal terminal;
    private final Supplier<String> status;
    private long due = System.nanoTime() + INTERVAL_NANOS;

    public ProgressNotes(Terminal terminal, Supplier<String> status) {
        this.terminal = terminal;
        this.status = status;
    }

    /** Call this as often as you like. */
    public void update() {
        long now = System.nanoTime();
        if (now - due >= 0) {
            due = now + INTERVAL_NANOS;
            terminal.note(status.get());
        }
    }
}

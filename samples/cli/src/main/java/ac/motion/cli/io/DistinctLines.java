package ac.motion.cli.io;

import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/** Passes each line of the log on once. A command may run several worlds on one input, and each would warn alike. */
public final class DistinctLines extends PrintStream {
    private final PrintStream target;
    private final Set<String> seen = new HashSet<>();

    public DistinctLines(PrintStream target) {
        super(target, true);
        this.target = target;
    }

    @Override
    public synchronized void println(String line) {
        if (seen.add(line)) {
            target.println(line);
        }
    }
}

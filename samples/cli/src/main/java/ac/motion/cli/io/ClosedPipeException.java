package ac.motion.cli.io;

import java.io.IOException;

/** The program that was reading the output has seen enough, as {@code head} does. That is no failure. */
public final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1;

    ClosedPipeException(IOException cause) {
        super(cause);
    }
}

package ac.motion.net;

import java.io.IOException;

/** A file cannot be read as a capture. The message is one line that gives the file, the place and the cause. */
public final class CaptureException extends IOException {
    private static final long serialVersionUID = 1;

    CaptureException(String message, IOException cause) {
        super(message, cause);
    }
}

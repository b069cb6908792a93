package ac.motion.net.internal.capture;

import java.io.IOException;

/** Reading cannot go on at all. Any other {@link IOException} is damage, which ends only the capture that has it. */
public final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String cause) {
        super(cause);
    }
}

package ac.motion.conformance.internal.contract;

import ac.motion.api.entity.WorldListener;
import org.jspecify.annotations.Nullable;

/** Keeps the first fault that a world has caught in a plugin. */
final class Faults implements WorldListener {
    private String provider = "";
    private @Nullable RuntimeException cause;

    @Override
    public void pluginFailed(String provider, RuntimeException cause) {
        if (this.cause == null) {
            this.provider = provider;
            this.cause = cause;
        }
    }

    void requireNone(String place) {
        if (cause instanceof ClassCastException) {
            throw new AssertionError(
                    place + provider + " failed in a cast: " + cause + ". What the world lends to be read cannot be"
                            + " cast to anything that can be written. Change only the offset or the result that you are handed.",
                    cause);
        } else if (cause != null) {
            throw new AssertionError(
                    place + provider + " threw, or gave a number that is not finite: " + cause
                            + ". Guard against bodies at rest, vectors of no length and targets that are gone.",
                    cause);
        }
    }
}

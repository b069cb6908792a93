package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Body;

/** Which body, if any, may blip now. An adjuster may ask only for its own, and only from {@code endSubstep}. */
public final class BlipPermit {
    private long serial;
    private double substepEnd;

    void grant(Body body, double substepEnd) {
        serial = body.serial();
        this.substepEnd = substepEnd;
    }

    void withdraw() {
        serial = 0;
    }

    /** Fails unless the body may blip, and returns the time at which it would. */
    double require(Body body) {
        if (serial != body.serial()) {
            throw new IllegalStateException("blipTo may only be called from endSubstep");
        }
        return substepEnd;
    }
}

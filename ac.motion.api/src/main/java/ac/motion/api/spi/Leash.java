package ac.motion.api.spi;

import ac.motion.api.body.BodyView;
import ac.motion.api.space.PositionView;

/** An adjuster that limits how far a body travels. Without one, nothing does. */
public interface Leash extends OffsetAdjuster {
    /**
     * Slows the body after {@code start} metres of travel and stops it at {@code max}. Its distance from the anchor
     * counts as travelled.
     */
    void constrainTo(BodyView body, PositionView anchor, float start, float max);

    /**
     * Follows {@link #constrainTo}: the body is not to be slowed in its next so many seconds of travel, unless it nears
     * the maximum.
     */
    default void grantGrace(float seconds) {}

    /** Releases the body. */
    void unconstrain();

    /** The share of a step on the ground that it would now let through, from 0 to 1. */
    float slack();

    /** Whether the body is so near the end of the leash that it may not jump. */
    boolean isFullyConstrained();
}

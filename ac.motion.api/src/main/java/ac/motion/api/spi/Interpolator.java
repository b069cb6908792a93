package ac.motion.api.spi;

import ac.motion.api.space.PositionView;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An adjuster that follows server positions. Without one, a position places the body at once. */
public interface Interpolator extends OffsetAdjuster {
    /**
     * Takes a grounded position. With {@code keepHeading}, an order is steering the body, so the position's heading is
     * not to be used.
     */
    void interpolateTo(AdjustContext body, PositionView position, boolean keepHeading);

    /** Takes a position that was not grounded, with its velocity in world axes if it had one. */
    default void airborneAt(AdjustContext body, PositionView position, @Nullable Vector3fc velocity) {}

    /** Hears that the server has given the body a new movement or velocity. */
    default void movementChanged(AdjustContext body) {}

    /** Forgets every position. */
    void stopInterpolating();

    /** Whether it has a position to reach. Meanwhile its offsets decide the height on the fallback ground. */
    boolean isInterpolating();
}

package ac.motion.api.spi;

import ac.motion.api.space.PositionView;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What an {@link OffsetAdjuster} may know and ask for. */
public interface AdjustContext extends PluginContext {
    /** Asks for a sliding placement, and tells whether there was room. Only {@code endSubstep} may ask. */
    boolean blipTo(PositionView position);

    /** The live position of another entity, or null if there is no such entity or it is out of the world. */
    @Nullable
    PositionView positionOf(int id);

    /** Whether a {@link Sticker} is holding the body. */
    boolean isStuck();

    /**
     * How many seconds the body's position is behind {@link #now()}. Events come between ticks, so a position that is
     * current on arrival is this much newer than the body's.
     */
    float lag();

    /** The part of its velocity that no offset holds: that of a jump, a fall or a slide. */
    Vector3f ballisticVelocity(Vector3f dest);

    /** Asks for the level part of that velocity to be dropped. */
    void stopSliding();

    /** The height of the level ground that stands in for missing geometry, or NaN if the body is on real geometry. */
    float fallbackGroundHeight();

    /** Interrupts the order that the body is carrying out, if any. */
    void cancelOrder();
}

package ac.motion.api.spi;

import ac.motion.api.space.PositionView;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What an {@link OffsetAdjuster} may know and ask for. */
public interface AdjustContext extends PluginContext {
    /** Asks for a sliding placement, and tells whether there was room. Only {@code endSubstep} may ask. */
    boolean blipTo(PositionView position);

    /**
     * Like {@link #blipTo}, for a position at which the server is known to have the body standing. Other entities that
     * the server moves do not turn it aside, since this world may have them in the wrong place; those that this host
     * moves do. For the same reason it stays at that height even if nothing is under it.
     *
     * @since 0.2.0
     */
    default boolean blipAmongRemotes(PositionView position) {
        return blipTo(position);
    }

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

    /**
     * Asks for all of that velocity to be dropped, as when a falling body has been put back on the ground.
     *
     * @since 0.2.0
     */
    default void stopFalling() {
        stopSliding();
    }

    /** The height of the level ground that stands in for missing geometry, or NaN if the body is on real geometry. */
    float fallbackGroundHeight();

    /** Interrupts the order that the body is carrying out, if any. */
    void cancelOrder();

    /**
     * Whether the body's latest movement came from its own player's client, and a server only relayed it.
     *
     * @since 0.2.0
     */
    default boolean isAutonomous() {
        return false;
    }

    /**
     * The id of the setup that the body was created with, or 0. Creatures of one kind share it.
     *
     * @since 0.2.0
     */
    default int setupId() {
        return 0;
    }

    /**
     * Whether the body plays its own motion table. If not, a stand-in or its state moves it, at a guessed pace.
     *
     * @since 0.2.0
     */
    default boolean hasOwnTable() {
        return true;
    }

    /**
     * How far the links that have yet to play will move the body, in its own axes, scale included.
     *
     * @since 0.2.0
     */
    default Vector3f linkTravel(Vector3f dest) {
        return dest.zero();
    }

    /**
     * How many metres the body must yet go toward its order's goal before it has arrived, or 0 if it has no such order.
     *
     * @since 0.2.0
     */
    default float metresToArrival() {
        return 0;
    }
}

package ac.motion.api.entity;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.BodyView;
import ac.motion.api.body.Presence;
import ac.motion.api.collision.Mover;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.navigation.Route;
import ac.motion.api.query.Queries;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a world. Only the world implements this, and methods may be added. Read it on the world's owner thread.
 *
 * <p>Once it is removed it says so through {@link #presence()}, keeps its last values, and never stands for a later
 * entity of the same id.
 */
public interface Entity extends BodyView {
    /** Its name. It may be any text, so escape it before you show it. */
    String name();

    /** The event that created it, which names its setup and table. Later events leave it as it was. */
    Spawn description();

    /** Where it is in its life. */
    Presence presence();

    /** Whether it has a position in a cell, its own or its holder's. */
    boolean isInWorld();

    /** The entity that holds it, if any. */
    @Nullable
    Entity parent();

    /** The host's own object for it, if any. Snapshots and hashes leave it alone. */
    @Nullable
    Object userData();

    /** Keeps an object of the host's with it. */
    void setUserData(@Nullable Object userData);

    /**
     * Where to draw it now. The pose advances evenly at any frame rate, trails the simulation by about a tick at most,
     * and is cut, not blended, at a teleport. Its origin may lie just outside its cell.
     */
    Pose renderPose(Pose dest);

    /** The render pose in metres from the world's south-west corner. */
    void renderPose(Vector3d position, Quaternionf rotation);

    /** The render pose in metres from the south-west corner of the landblock of any given cell. */
    void renderPose(int landblock, Vector3f position, Quaternionf rotation);

    /** The stance that its motion table is in; with no table, {@link #style()}. */
    MotionCommand playingStyle();

    /** The looping motion that its motion table is in; with no table, {@link #forward()}. */
    MotionCommand playingSubstate();

    /** The id of the animation now playing, or 0. */
    int animation();

    /** That animation's fractional frame number, as of the last tick. */
    double animationFrame();

    /** That animation's rate in frames a second; negative is backward. */
    float animationRate();

    /** How many parts its setup has. */
    int partCount();

    /**
     * A part's frame in the entity's own axes as of the last tick, scale included. Combine the render pose with it in order to draw the
     * part.
     */
    Frame partPose(int part, Frame dest);

    /**
     * The parts to draw it with: its setup or, if that is missing or has no parts, the jointed figure of the built-in
     * humanoid while it plays that table. It may have no parts.
     *
     * @since 0.2.0
     */
    default Setup figure() {
        return Setup.builder(0).build();
    }

    /**
     * Where to draw a part of its {@link #figure()} now, in the entity's own axes, scale included. The pose is that of
     * the moment which {@link #renderPose} shows, blended between frames and across a change of animation. Only the
     * first call for an entity, and the first for an animation, allocate. From the first call on, the render pose of
     * whatever the entity holds follows the blended parts.
     *
     * @since 0.2.0
     */
    default Frame renderPartPose(int part, Frame dest) {
        return partPose(part, dest);
    }

    /**
     * The animation that now poses its {@link #figure()}, if any, for a renderer that blends the frames itself.
     *
     * @since 0.2.0
     */
    default @Nullable Animation figureAnimation() {
        return null;
    }

    /** The order that it is carrying out, if any, with a held or unknown target already resolved. */
    @Nullable
    Movement order();

    /** How many metres its order has yet to take it. */
    float orderDistanceLeft();

    /**
     * For how many seconds its order has made no progress. A blocked entity keeps trying until it is told otherwise.
     */
    double orderStalledSeconds();

    /**
     * What is left of the route that it is walking, starting where it is. It is null unless it has an order to navigate
     * whose first search is over. Each call makes a new one.
     *
     * @since 0.2.0
     */
    default @Nullable Route route() {
        return null;
    }

    /** Whether it is stuck to a target. */
    boolean isStuck();

    /** Its latest value of a stamp, counting those that feeds and views have sent. */
    int stamp(Stamp stamp);

    /**
     * The entity as a sweep sees it, for {@link Queries#walk}. The view is live.
     *
     * @since 0.2.0
     */
    default Mover mover() {
        throw new UnsupportedOperationException("Only a world's own bodies can be swept.");
    }

    /**
     * The velocity that it keeps up while it holds its course, in world axes: the mean of its gait, bent by the slope or
     * the wall that it is on. Aim by this. {@link #measuredVelocity} varies from one substep to the next.
     *
     * @since 0.2.0
     */
    default Vector3f steadyVelocity(Vector3f dest) {
        return measuredVelocity(dest);
    }
}

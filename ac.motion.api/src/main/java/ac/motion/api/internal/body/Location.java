package ac.motion.api.internal.body;

import ac.motion.api.body.Presence;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.space.ReadOnlyPose;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;

/** Where a body is, where it was a tick ago, and the level ground that it has wherever there is no geometry. */
public final class Location {
    private final Pose pose = new Pose();
    private final ReadOnlyPose position = new ReadOnlyPose(pose);
    private final Pose previous = new Pose();
    private Presence presence = Presence.OUT_OF_WORLD;
    private boolean onFallback;
    private float groundHeight;
    private boolean touchesEnvironment;

    /** The view is live, and safe to hand to a plugin. */
    public ReadOnlyPose position() {
        return position;
    }

    /** The pose before the last tick, which the render pose is blended from. */
    public PositionView previous() {
        return previous;
    }

    public Presence presence() {
        return presence;
    }

    public void setPresence(Presence presence) {
        this.presence = presence;
    }

    /** Whether its last move was over the fallback ground. */
    public boolean isOnFallback() {
        return onFallback;
    }

    /** Whether it has a fallback ground at all. A missile has none. */
    public boolean hasGround() {
        return groundHeight != Float.NEGATIVE_INFINITY;
    }

    public float groundHeight() {
        return groundHeight;
    }

    /** Whether it is in the middle of a collision with terrain, a wall or a static object. */
    public boolean touchesEnvironment() {
        return touchesEnvironment;
    }

    @PhysicsOnly
    public void setTouchesEnvironment(boolean touches) {
        touchesEnvironment = touches;
    }

    /** Makes the present pose the previous one. Between ticks, the render pose then jumps to it and does not glide. */
    public void forgetPrevious() {
        previous.set(pose);
    }

    @PhysicsOnly
    public void moveTo(Pose to) {
        pose.set(to);
    }

    @PhysicsOnly
    public void turnTo(FrameView rotation) {
        pose.setRotation(rotation);
    }

    @PhysicsOnly
    public void turnTo(float heading) {
        pose.setHeading(heading);
    }

    @PhysicsOnly
    public void leaveCell() {
        pose.setCell(CellId.NOWHERE);
    }

    @PhysicsOnly
    public void setOnFallback(boolean onFallback) {
        this.onFallback = onFallback;
    }

    /** Negative infinity takes the ground away. */
    @PhysicsOnly
    public void setGroundHeight(float height) {
        groundHeight = height;
    }

    /** A missile's lack of a ground is not noted, since it follows from its state. */
    public void exchange(SavedValues values) {
        groundHeight = values.exchange("groundHeight", groundHeight);
    }

    void set(Location other) {
        pose.set(other.pose);
        previous.set(other.previous);
        presence = other.presence;
        onFallback = other.onFallback;
        groundHeight = other.groundHeight;
        touchesEnvironment = other.touchesEnvironment;
    }

    void hash(StateHash hash) {
        hash.add(pose)
                .add(previous)
                .add(presence)
                .add(onFallback)
                .add(groundHeight)
                .add(touchesEnvironment);
    }
}

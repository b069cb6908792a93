package ac.motion.api.internal.sim;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.Steering;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a body that changes, but for its interpreter. A snapshot keeps a copy of each body's. */
class BodyState {
    private static final OffsetAdjuster[] NO_ADJUSTERS = {};

    final Pose pose = new Pose();
    /** The pose before the last tick, which the render pose is blended from. */
    final Pose previous = new Pose();

    final Motion motion = new Motion();
    final StampSet stamps = new StampSet();
    Presence presence = Presence.OUT_OF_WORLD;
    Controller controller = Controller.SERVER;
    int physicsState = PhysicsState.DEFAULT;
    float scale = 1;
    /** Where a scale hook is taking the scale, and in how many more seconds. */
    float scaleGoal;

    float scaleSeconds;
    int placement;
    int missileTarget;
    boolean active;
    /** The time that it has been simulated up to. */
    double updateTime;
    /** The time of {@link #previous}. */
    double previousTime;

    float viewerDistance;
    double lastInView;
    /** Whether it is to stop being ethereal as soon as nobody is inside it. */
    boolean wantsSolid;
    /** Whether a vector update has come since its last commit. */
    boolean launched;
    /** Whether its last move was over the fallback ground. */
    boolean onFallback;
    /** The height of its fallback ground. A missile has none, and so has negative infinity. */
    float groundZ;

    boolean touchesEnvironment;
    /** The velocity in its own axes, and the spin, that its motion state gave it in the last substep. */
    float driveRight;

    float driveForward;
    float driveSpin;
    int holderSlot;

    OffsetAdjuster[] adjusters = NO_ADJUSTERS;
    /** One bit for each adjuster that has said that it has nothing to do. It only saves calls, so it is not hashed. */
    int idleAdjusters;

    @Nullable
    Body holder;

    List<Body> children = List.of();
    /** The order that its steering was last given. */
    @Nullable
    Movement order;

    // Most bodies never need these, so they are made on first use.
    @Nullable
    Steering steering;

    @Nullable
    Watch watch;

    @Nullable
    Touches touches;

    @Nullable
    DeadReckoning reckoning;

    @Nullable
    KeyState keys;

    final BodyState set(BodyState other) {
        pose.set(other.pose);
        previous.set(other.previous);
        motion.set(other.motion);
        stamps.set(other.stamps);
        presence = other.presence;
        controller = other.controller;
        physicsState = other.physicsState;
        scale = other.scale;
        scaleGoal = other.scaleGoal;
        scaleSeconds = other.scaleSeconds;
        placement = other.placement;
        missileTarget = other.missileTarget;
        active = other.active;
        updateTime = other.updateTime;
        previousTime = other.previousTime;
        viewerDistance = other.viewerDistance;
        lastInView = other.lastInView;
        wantsSolid = other.wantsSolid;
        launched = other.launched;
        onFallback = other.onFallback;
        groundZ = other.groundZ;
        touchesEnvironment = other.touchesEnvironment;
        driveRight = other.driveRight;
        driveForward = other.driveForward;
        driveSpin = other.driveSpin;
        holderSlot = other.holderSlot;
        adjusters = Arrays.stream(other.adjusters).map(OffsetAdjuster::copy).toArray(OffsetAdjuster[]::new);
        idleAdjusters = other.idleAdjusters;
        holder = other.holder;
        children = other.children;
        order = other.order;
        steering = copyOf(other.steering);
        watch = copyOf(other.watch);
        touches = copyOf(other.touches);
        reckoning = copyOf(other.reckoning);
        keys = copyOf(other.keys);
        return this;
    }

    final void hashState(StateHash hash) {
        motion.hash(hash.add(pose).add(previous));
        stamps.hash(hash);
        hash.add(presence).add(controller).add(physicsState).add(scale).add(scaleGoal);
        hash.add(scaleSeconds).add(placement).add(missileTarget).add(active).add(updateTime);
        hash.add(previousTime)
                .add(viewerDistance)
                .add(lastInView)
                .add(wantsSolid)
                .add(launched);
        hash.add(onFallback)
                .add(groundZ)
                .add(touchesEnvironment)
                .add(driveRight)
                .add(driveForward);
        hash.add(driveSpin).add(holderSlot);
        hash.add(holder == null ? 0 : holder.id());
        for (OffsetAdjuster adjuster : adjusters) {
            adjuster.hash(hash);
        }
        for (Restorable<?> part : Arrays.<@Nullable Restorable<?>>asList(steering, watch, touches, reckoning, keys)) {
            hash.add(part != null);
            if (part != null) {
                part.hash(hash);
            }
        }
    }

    final boolean is(int stateBit) {
        return (physicsState & stateBit) != 0;
    }

    private static <S extends Restorable<S>> @Nullable S copyOf(@Nullable S part) {
        return part == null ? null : part.copy();
    }
}

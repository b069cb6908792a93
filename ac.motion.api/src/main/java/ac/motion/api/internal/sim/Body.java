package ac.motion.api.internal.sim;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.Playback;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One entity inside the simulation: what it was created as, and its state. It is the same object for all its life. */
public final class Body extends BodyState implements Obstacle {
    /** The physics state bits that a missile has until it hits something. */
    public static final int MISSILE_BITS = PhysicsState.MISSILE | PhysicsState.ALIGN_PATH | PhysicsState.PATH_CLIPPED;

    private static final float DEFAULT_FRICTION = 0.95f;
    private static final float MAX_ELASTICITY = 0.1f;

    final Spawn description;
    final Interpreter interpreter;
    final EntityHandle entity;
    final PluginAccess access;
    final float friction;
    final float elasticity;
    final boolean creature;
    /** Whether it has spheres to be swept with. One without can turn, but never moves. */
    final boolean sweepable;

    /** Its handle in the collision scene. */
    int handle;

    /** Its rank in the order of creation, from 1. */
    long serial;

    private final int id;
    private final @Nullable Setup setup;
    private final Setup shape;

    Body(Simulation sim, Spawn description, @Nullable Setup setup, @Nullable Playback playback, boolean hasTable) {
        this.description = description;
        this.setup = setup;
        id = description.id();
        creature = has(Trait.CREATURE);
        shape = setup != null ? setup : StandIns.shape(creature);
        sweepable = !shape.spheres().isEmpty();
        friction =
                description.friction() >= 0 && description.friction() <= 1 ? description.friction() : DEFAULT_FRICTION;
        elasticity = Math.max(0, Math.min(MAX_ELASTICITY, description.elasticity()));
        interpreter = new Interpreter(new InterpreterLink(sim, this), playback, hasTable);
        entity = new EntityHandle(sim, this);
        access = new PluginAccess(sim, this);
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public PositionView position() {
        return pose;
    }

    @Override
    public @Nullable Setup setup() {
        return setup;
    }

    @Override
    public Setup shape() {
        return shape;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public int physicsState() {
        return physicsState;
    }

    @Override
    public boolean has(Trait trait) {
        return description.traits().contains(trait);
    }

    @Override
    public int target() {
        return missileTarget;
    }

    @Override
    public Frame partFrame(int part, Frame dest) {
        if (interpreter.requests().partFrame(part, dest)) {
            return dest;
        }
        FrameView still = shape.placementFrame(placement, part);
        return still == null ? dest.setIdentity() : dest.setFrame(still);
    }

    public Entity entity() {
        return entity;
    }

    public Spawn description() {
        return description;
    }

    public Interpreter interpreter() {
        return interpreter;
    }

    public StampSet stamps() {
        return stamps;
    }

    public Footing footing() {
        return motion.footing;
    }

    /** Its velocity without what its gait gives it. The view is live. */
    public Vector3fc ballisticVelocity() {
        return motion.velocity;
    }

    public Vector3fc ballisticOmega() {
        return motion.omega;
    }

    /** Whether it is going up faster than a bounce could send it. */
    public boolean isRising() {
        return motion.velocity.z > 1;
    }

    public boolean isPlaced() {
        return presence == Presence.PLACED;
    }

    /** Whether it is a creature with gravity, which needs walkable ground in order to walk, act or jump. */
    public boolean needsGround() {
        return creature && is(PhysicsState.GRAVITY);
    }

    /** Whether it is in contact with walkable ground. */
    public boolean isOnGround() {
        return motion.walkable && motion.inContact();
    }

    public Controller controller() {
        return controller;
    }

    public float viewerDistance() {
        return viewerDistance;
    }

    public int placement() {
        return placement;
    }

    public void setPlacement(int placement) {
        this.placement = placement;
    }

    public int holderSlot() {
        return holderSlot;
    }

    public void aimAt(int target) {
        missileTarget = target;
    }

    /** The order under way, if any. */
    public @Nullable Movement order() {
        return steering != null && steering.isActive() ? order : null;
    }

    /** The entity that it is stuck to, or 0. */
    public int stuckTo() {
        return watch != null && entity.isStuck() ? watch.target : 0;
    }

    public boolean isChargingJump() {
        return keys != null && keys.charging;
    }

    public KeyState keys() {
        if (keys == null) {
            keys = new KeyState();
        }
        return keys;
    }

    /** The outermost holder, or this body if it is not held. */
    public Body root() {
        return holder == null ? this : holder.root();
    }

    /** Wakes it. The time that it was idle is never played. */
    public void activate(double now) {
        if (!active && !is(PhysicsState.STATIC)) {
            active = true;
            updateTime = now;
        }
    }

    /** Stops ticking it, and so ends the movement that only ticks keep up. */
    void rest() {
        active = false;
        motion.measured.zero();
        stopDrive();
    }

    void stopDrive() {
        driveRight = 0;
        driveForward = 0;
        driveSpin = 0;
    }

    /** Makes the render pose jump to the present pose, and not glide there. */
    void cut() {
        previous.set(pose);
    }
}

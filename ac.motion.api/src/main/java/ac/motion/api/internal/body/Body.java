package ac.motion.api.internal.body;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.ReadOnlyPose;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One entity inside the engine: what it was created as, and its components. It is the same object for all its life. */
public final class Body extends BodyState {
    private static final float DEFAULT_FRICTION = 0.95f;
    private static final float MAX_ELASTICITY = 0.1f;

    private final Spawn description;
    private final int id;
    private final long serial;

    private final Setup shape;
    private final float friction;

    /** One bit for each of its traits, since every sweep asks for some. */
    private final short traits;

    private final boolean hasSetup;
    private final boolean sweepable;
    private final Obstacle obstacle;
    private final Interpreter interpreter;
    private final Entity entity;
    private final BodyWiring wiring;
    private @Nullable AdjustContext adjustContext;
    private int sceneHandle;
    private int slot;
    private @Nullable BodyObserver observer;
    private @Nullable SentStamps sentStamps;
    private boolean ownTable;
    private float tableRunSpeed;

    /** Where it rests, while ticks leave it out. That is no part of its state. */
    private @Nullable Rest rest;

    /** The serial is its rank in the order of creation. */
    public Body(Spawn description, long serial, @Nullable Setup setup, MoveRules rules, BodyWiring wiring) {
        super(rules);
        this.description = description;
        this.serial = serial;
        hasSetup = setup != null;
        id = description.id();
        traits = TraitBits.of(description.traits());
        shape = setup != null ? setup : StandIns.shape(isCreature());
        sweepable = !shape.spheres().isEmpty();
        friction =
                description.friction() >= 0 && description.friction() <= 1 ? description.friction() : DEFAULT_FRICTION;
        attributes().setScale(description.scale());
        attributes().setPlacement(description.placement());
        stamps().setAll(description.stamps());
        obstacle = wiring.obstacleFor(this);
        interpreter = wiring.interpreterFor(this);
        entity = wiring.entityFor(this);
        this.wiring = wiring;
    }

    public int id() {
        return id;
    }

    /** Its rank in the order of creation. */
    public long serial() {
        return serial;
    }

    /** A small number that no other body of the roster has, by which to keep things in arrays. A restore changes it. */
    public int slot() {
        return slot;
    }

    void setSlot(int slot) {
        this.slot = slot;
    }

    public @Nullable BodyObserver observer() {
        return observer;
    }

    public void setObserver(@Nullable BodyObserver observer) {
        this.observer = observer;
    }

    /** Is called for a change that neither its own tick nor an event with its id makes. */
    public void noteChange() {
        if (observer != null) {
            observer.changed();
        }
    }

    public void noteTick() {
        if (observer != null) {
            observer.ticked();
        }
    }

    /** Readies its stamps for a creation that is to be sent. That must count as new to a client which still has it. */
    public void beginSending() {
        if (sentStamps == null) {
            sentStamps = new SentStamps(stamps(), description.stamps());
        } else {
            sentStamps.advanceAll();
        }
    }

    public SentStamps sentStamps() {
        return Objects.requireNonNull(sentStamps);
    }

    /** A stamp's latest value, whether an event or a feed has given it. */
    public int latestStamp(Stamp stamp) {
        return sentStamps == null ? stamps().get(stamp) : sentStamps.latest(stamp);
    }

    public Spawn description() {
        return description;
    }

    /** The setup whose shapes others collide with, or null if the game files have none for it. */
    public @Nullable Setup setup() {
        return hasSetup ? shape : null;
    }

    /** Its setup, or a stand-in. */
    public Setup shape() {
        return shape;
    }

    /** Whether the game files have its motion table. If not, it has a stand-in or none. */
    public boolean hasOwnTable() {
        return ownTable;
    }

    /** Is called while the body is being made. */
    public void noteOwnTable(MotionTable table) {
        ownTable = true;
        tableRunSpeed = table.runSpeed();
    }

    /** The most m/s that a straight run covers at run rate 1. A jump has the nominal speed, whatever the table and scale. */
    public float runSpeed() {
        return Math.max(Paces.RUN_SPEED, tableRunSpeed) * Math.max(1, scale());
    }

    public boolean has(Trait trait) {
        return (traits & TraitBits.of(trait)) != 0;
    }

    public boolean isCreature() {
        return has(Trait.CREATURE);
    }

    /** Whether it has spheres to be swept with. One without can turn, but never moves. */
    public boolean isSweepable() {
        return sweepable;
    }

    public float friction() {
        return friction;
    }

    public float elasticity() {
        return Math.max(0, Math.min(MAX_ELASTICITY, description.elasticity()));
    }

    public Interpreter interpreter() {
        return interpreter;
    }

    /** The body as the host sees it. */
    public Entity entity() {
        return entity;
    }

    /** The body as the collision scene sees it. */
    public Obstacle obstacle() {
        return obstacle;
    }

    /** The body as its adjusters see it. */
    public AdjustContext adjustContext() {
        if (adjustContext == null) {
            adjustContext = wiring.adjustContextFor(this);
        }
        return adjustContext;
    }

    /** What the collision scene knows it by. */
    public int sceneHandle() {
        return sceneHandle;
    }

    public void setSceneHandle(int handle) {
        sceneHandle = handle;
    }

    /** The view is live, and safe to hand to a plugin. */
    public ReadOnlyPose position() {
        return location().position();
    }

    public Presence presence() {
        return location().presence();
    }

    public boolean isPlaced() {
        return presence() == Presence.PLACED;
    }

    public Controller controller() {
        return rules().controller();
    }

    public int physicsState() {
        return attributes().physicsState();
    }

    /** Whether it has a bit of {@link PhysicsState}. */
    public boolean is(int stateBit) {
        return (physicsState() & stateBit) != 0;
    }

    public float scale() {
        return attributes().scale();
    }

    public float radius() {
        return shape.radius() * scale();
    }

    public float height() {
        return shape.height() * scale();
    }

    public int placement() {
        return attributes().placement();
    }

    /** A part's frame in the body's own axes, before scaling: from the playing animation, else the still pose. */
    public Frame partFrame(int part, Frame dest) {
        if (interpreter.requests().partFrame(part, dest)) {
            return dest;
        }
        FrameView still = shape.placementFrame(placement(), part);
        return still == null ? dest.setIdentity() : dest.setFrame(still);
    }

    /** Its velocity without what its gait gives it. The vector is live. */
    public Vector3fc ballisticVelocity() {
        return motion().velocity();
    }

    public Vector3fc ballisticOmega() {
        return motion().omega();
    }

    /** Whether it is going up faster than a bounce could send it. */
    public boolean isRising() {
        return motion().velocity().z() > 1;
    }

    /** Whether it is a creature with gravity, which needs walkable ground in order to walk, act or jump. */
    public boolean needsGround() {
        return isCreature() && is(PhysicsState.GRAVITY);
    }

    /** Whether it has been told to play dead. Only its server or its host can end that. */
    public boolean isDead() {
        return interpreter.played().forward().equals(MotionCommand.DEAD);
    }

    /** Whether it is in contact with walkable ground. */
    public boolean isOnGround() {
        return motion().onWalkable() && motion().inContact();
    }

    /** The order under way, if any. */
    public @Nullable Movement order() {
        Pilot pilot = pilot();
        return pilot == null ? null : pilot.order();
    }

    public Watch watch() {
        return watchOf(this);
    }

    public void stopWatching() {
        if (watchIfAny() != null) {
            watch().end();
        }
    }

    /** The entity that it is stuck to, or 0. */
    public int stuckTo() {
        return watchIfAny() != null && entity.isStuck() ? watch().report().target() : 0;
    }

    /** The outermost holder, or this body if it is not held. */
    public Body root() {
        Body holder = holder();
        return holder == null ? this : holder.root();
    }

    public void attachTo(Body holder, int holderSlot) {
        detach();
        wake();
        holder.wake();
        grip().setHolder(holder, holderSlot);
        holder.grip().take(this);
        holder.noteChange();
    }

    /** Takes it out of its holder's hands, if it is held. */
    public void detach() {
        Body holder = holder();
        if (holder != null) {
            holder.grip().letGo(this);
            grip().setHolder(null, holderSlot());
        }
    }

    /** Has it ticked from now on. The time that it was not is never played. */
    public void activate(double now) {
        wake();
        if (!activity().isActive() && !is(PhysicsState.STATIC)) {
            activity().activate(now);
        }
    }

    /** The time that it has been simulated up to, even while it rests. */
    public double updateTime() {
        catchUp();
        return activity().updateTime();
    }

    public void restIn(Rest rest) {
        this.rest = rest;
    }

    /** Must come before a read of its animation's frame or its activity's times, which lag while it rests. */
    public void catchUp() {
        if (rest != null) {
            rest.catchUp(slot);
        }
    }

    /** Must come before any change to it from outside its own turn in a tick. Every event for it does this. */
    public void wake() {
        Rest from = rest;
        if (from != null) {
            rest = null;
            from.wake(slot);
        }
    }

    /** Stops ticking it, and so ends the movement that only ticks keep up. */
    public void suspend() {
        activity().deactivate();
        motion().setMeasured(0, 0, 0);
        propulsion().stop();
    }

    /** Adds all that a snapshot would keep, and what it was created as. */
    @Override
    public void hash(StateHash hash) {
        catchUp();
        super.hash(hash.add(id).add(description.setup()).add(description.table()));
        interpreter.hash(hash.add(friction).add(elasticity()));
        description.traits().forEach(hash::add);
    }
}

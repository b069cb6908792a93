package ac.motion.api.internal.feed;

import ac.motion.api.command.Action;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What clients have been told of one entity, and the stamps that went with it. */
final class Announced {
    final Body body;

    private final Clock clock;
    private final ActiveArea area;
    private final Entity entity;
    private final double interval;
    private final Pose pose = new Pose();
    private double poseTime;
    private boolean hurried;
    private int forces;
    private boolean placed;
    private boolean grounded;
    private boolean walkable;
    private @Nullable Entity holder;
    private int holderSlot;
    private int physicsState;
    private int teleports;
    private int vectors;

    /** Until when clients have it rising. */
    private double apexTime;

    private int movements;
    private int takeOvers;
    private @Nullable Movement order;
    private InterpretedState state = InterpretedState.READY;
    private @Nullable Action newestAction;
    private int stuckTo;
    private boolean asleep;

    Announced(Clock clock, ActiveArea area, Body body, double interval) {
        this.clock = clock;
        this.area = area;
        this.body = body;
        entity = body.entity();
        this.interval = interval;
        noteForce();
        noteWhereabouts();
        noteMovement();
        notePhysicsState();
        noteVectors();
    }

    /** The announced values of some stamps, and of the instance stamp. */
    Stamps select(Stamp... wanted) {
        Stamps selected = body.stamps().select(Stamp.INSTANCE);
        for (Stamp stamp : wanted) {
            selected = selected.with(
                    stamp,
                    stamp == Stamp.FORCE_POSITION ? forces : body.sentStamps().last(stamp));
        }
        return selected;
    }

    /** Whether there is news, or something to note so that news is not missed later. */
    boolean needsUpdate() {
        return walkable != entity.onWalkable() || anyChanged();
    }

    boolean anyChanged() {
        return whereaboutsChanged() || physicsStateChanged() || (!placed && (movementChanged() || vectorsChanged()));
    }

    boolean whereaboutsChanged() {
        if (placed != body.isPlaced() || !Objects.equals(holder, entity.parent()) || holderSlot != body.holderSlot()) {
            return true;
        }
        boolean urgent = hurried || isForced() || hasTeleported() || movementChanged() || vectorsChanged();
        return placed && (urgent || (Math.abs(clock.now() - poseTime) >= interval && (hasMoved() || isTryingToMove())));
    }

    /** An order speaks for all the motions that it starts, so those are not sent. */
    @SuppressWarnings("ReferenceEquality") // The same order given again is a new order.
    boolean movementChanged() {
        if (Navigation.orderForClients(body) != order
                || movements != body.stamps().get(Stamp.MOVEMENT)
                || takeOvers != body.stamps().get(Stamp.SERVER_CONTROL)
                || asleep != area.isAsleep(body)) {
            return true;
        }
        return order == null
                && (hasNewAction()
                        || body.stuckTo() != stuckTo
                        || !body.interpreter().played().hasAxesOf(state));
    }

    boolean hasNewAction() {
        Action action = body.interpreter().played().newestAction();
        return action != null && !action.equals(newestAction);
    }

    boolean hasTeleported() {
        return !placed || teleports != body.stamps().get(Stamp.TELEPORT);
    }

    boolean physicsStateChanged() {
        return physicsState != entity.physicsState();
    }

    /** Clients work out a fall for themselves, but not a jump, nor that one was cut short. */
    boolean vectorsChanged() {
        return vectors != body.stamps().get(Stamp.VECTOR)
                || (walkable && !entity.onWalkable() && body.isRising())
                || (entity.onWalkable() && !body.isRising() && clock.now() < apexTime);
    }

    /** When its position was last sent. */
    double poseTime() {
        return poseTime;
    }

    /** Has its position sent with the next update, whatever the interval. */
    void hurry() {
        hurried = true;
    }

    boolean isForced() {
        return forces != body.stamps().get(Stamp.FORCE_POSITION) && body.isPlaced();
    }

    void noteForce() {
        forces = body.stamps().get(Stamp.FORCE_POSITION);
    }

    void noteWhereabouts() {
        hurried = false;
        pose.set(body.position());
        poseTime = clock.now();
        grounded = entity.inContact();
        placed = body.isPlaced();
        holder = entity.parent();
        holderSlot = body.holderSlot();
        teleports = body.stamps().get(Stamp.TELEPORT);
    }

    void noteMovement() {
        movements = body.stamps().get(Stamp.MOVEMENT);
        takeOvers = body.stamps().get(Stamp.SERVER_CONTROL);
        order = Navigation.orderForClients(body);
        state = body.interpreter().played().toInterpretedState();
        newestAction = body.interpreter().played().newestAction();
        stuckTo = body.stuckTo();
        asleep = area.isAsleep(body);
    }

    void notePhysicsState() {
        physicsState = entity.physicsState();
    }

    void noteVectors() {
        if (vectorsChanged()) {
            apexTime = body.isRising() ? clock.now() - body.ballisticVelocity().z() / Motion.GRAVITY : 0;
        }
        vectors = body.stamps().get(Stamp.VECTOR);
        walkable = entity.onWalkable();
    }

    /** An entity that is blocked here may not be on a client, which would let it run on. */
    private boolean isTryingToMove() {
        return !asleep && (Paces.isGait(entity.forward()) || entity.sidestepSpeed() != 0);
    }

    private boolean hasMoved() {
        PositionView present = body.position();
        float turned = Math.abs(present.qw() - pose.qw()) + Math.abs(present.qz() - pose.qz());
        return present.cell() != pose.cell()
                || present.distanceTo(pose) > Frame.EPSILON
                || turned > Frame.EPSILON
                || grounded != entity.inContact();
    }
}

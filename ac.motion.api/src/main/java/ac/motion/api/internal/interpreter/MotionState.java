package ac.motion.api.internal.interpreter;

import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stance, three axes and the actions that have yet to finish: either what keys ask for, or what is played. Only the
 * keys have a pace for each axis.
 */
public final class MotionState {
    private MotionCommand style = MotionCommand.NON_COMBAT;
    private MotionCommand forward = MotionCommand.READY;
    private MotionCommand sidestep = MotionCommand.INVALID;
    private MotionCommand turn = MotionCommand.INVALID;
    private float forwardSpeed = 1;
    private float sidestepSpeed = 1;
    private float turnSpeed = 1;
    private HoldKey forwardPace = HoldKey.CURRENT;
    private HoldKey sidestepPace = HoldKey.CURRENT;
    private HoldKey turnPace = HoldKey.CURRENT;

    /** Most bodies never play an action, so the list is made on first use. */
    private @Nullable List<Action> actions;

    public MotionCommand style() {
        return style;
    }

    public MotionCommand forward() {
        return forward;
    }

    public float forwardSpeed() {
        return forwardSpeed;
    }

    public MotionCommand sidestep() {
        return sidestep;
    }

    /** 0 if it does not sidestep. */
    public float sidestepSpeed() {
        return sidestep.isNone() ? 0 : sidestepSpeed;
    }

    /** 0 if it does not turn. */
    public float turnSpeed() {
        return turn.isNone() ? 0 : turnSpeed;
    }

    public boolean isStandingStill() {
        return forward.equals(MotionCommand.READY) && isStationary();
    }

    public @Nullable Action newestAction() {
        return actions().isEmpty() ? null : actions().get(actions().size() - 1);
    }

    public boolean hasAxesOf(InterpretedState state) {
        return style.equals(state.style())
                && matches(Axis.FORWARD, state.forward(), state.forwardSpeed())
                && matches(Axis.SIDESTEP, state.sidestep(), state.sidestepSpeed())
                && matches(Axis.TURN, state.turn(), state.turnSpeed());
    }

    public InterpretedState toInterpretedState() {
        return InterpretedState.builder()
                .style(style)
                .forward(forward)
                .forwardSpeed(Paces.limit(forwardSpeed))
                .sidestep(sidestep)
                .sidestepSpeed(sidestep.isNone() ? 1 : Paces.limit(sidestepSpeed))
                .turn(turn)
                .turnSpeed(turn.isNone() ? 1 : Paces.limit(turnSpeed))
                .actions(actions())
                .build();
    }

    /** The same stance and posture, with no gait and no turn. */
    public InterpretedState atRest() {
        return InterpretedState.builder()
                .style(style)
                .forward(Paces.isGait(forward) ? MotionCommand.READY : forward)
                .build();
    }

    /** Whether it neither travels nor turns, in whatever posture. */
    boolean isStationary() {
        return !Paces.isGait(forward) && sidestep.isNone() && turn.isNone();
    }

    MotionCommand command(Axis axis) {
        return axis == Axis.FORWARD ? forward : axis == Axis.SIDESTEP ? sidestep : turn;
    }

    float speed(Axis axis) {
        return axis == Axis.FORWARD ? forwardSpeed : axis == Axis.SIDESTEP ? sidestepSpeed : turnSpeed;
    }

    HoldKey pace(Axis axis) {
        return axis == Axis.FORWARD ? forwardPace : axis == Axis.SIDESTEP ? sidestepPace : turnPace;
    }

    void set(Axis axis, MotionCommand command, float speed, HoldKey pace) {
        if (axis == Axis.FORWARD) {
            forward = command;
            forwardSpeed = speed;
            forwardPace = pace;
        } else if (axis == Axis.SIDESTEP) {
            sidestep = command;
            sidestepSpeed = speed;
            sidestepPace = pace;
        } else {
            turn = command;
            turnSpeed = speed;
            turnPace = pace;
        }
    }

    RawState toRawState(HoldKey pace) {
        return RawState.builder()
                .holdKey(pace)
                .style(style)
                .forward(forward)
                .forwardSpeed(forwardSpeed)
                .forwardHoldKey(forwardPace)
                .sidestep(sidestep)
                .sidestepSpeed(sidestepSpeed)
                .sidestepHoldKey(sidestepPace)
                .turn(turn)
                .turnSpeed(turnSpeed)
                .turnHoldKey(turnPace)
                .actions(actions())
                .build();
    }

    void setAxes(InterpretedState state) {
        style = state.style();
        set(Axis.FORWARD, state.forward(), state.forwardSpeed(), HoldKey.CURRENT);
        set(Axis.SIDESTEP, state.sidestep(), state.sidestepSpeed(), HoldKey.CURRENT);
        set(Axis.TURN, state.turn(), state.turnSpeed(), HoldKey.CURRENT);
    }

    void setAxes(RawState state) {
        style = state.style();
        set(Axis.FORWARD, state.forward(), state.forwardSpeed(), state.forwardHoldKey());
        set(Axis.SIDESTEP, state.sidestep(), state.sidestepSpeed(), state.sidestepHoldKey());
        set(Axis.TURN, state.turn(), state.turnSpeed(), state.turnHoldKey());
    }

    /** Notes a command that has started. Actions are noted by their owner, which knows their stamps. */
    void remember(MotionCommand command, float speed, HoldKey pace) {
        if (command.isSubstate()) {
            set(Axis.of(command), command, speed, pace);
        } else if (command.isStyle()) {
            style = command;
            forward = MotionCommand.READY;
        }
    }

    void erase(MotionCommand command) {
        if (Axis.of(command) != Axis.FORWARD) {
            set(Axis.of(command), MotionCommand.INVALID, 1, HoldKey.CURRENT);
        } else if (forward.equals(command)) {
            set(Axis.FORWARD, MotionCommand.READY, 1, HoldKey.CURRENT);
        } else if (style.equals(command)) {
            style = MotionCommand.NON_COMBAT;
        }
    }

    void eraseAxes() {
        set(Axis.FORWARD, MotionCommand.READY, 1, HoldKey.CURRENT);
        set(Axis.SIDESTEP, MotionCommand.INVALID, 1, HoldKey.CURRENT);
        set(Axis.TURN, MotionCommand.INVALID, 1, HoldKey.CURRENT);
    }

    void setStyle(MotionCommand style) {
        this.style = style;
    }

    int actionCount() {
        return actions().size();
    }

    void addAction(Action action) {
        if (actions == null) {
            actions = new ArrayList<>(2);
        }
        actions.add(action);
    }

    void finishOldestAction() {
        if (actions != null && !actions.isEmpty()) {
            actions.remove(0);
        }
    }

    MotionState set(MotionState other) {
        style = other.style;
        for (Axis axis : Axis.values()) {
            set(axis, other.command(axis), other.speed(axis), other.pace(axis));
        }
        actions = other.actions == null ? null : new ArrayList<>(other.actions);
        return this;
    }

    void hash(StateHash hash) {
        hash.add(style);
        for (Axis axis : Axis.values()) {
            hash.add(command(axis)).add(speed(axis)).add(pace(axis));
        }
        for (Action action : actions()) {
            hash.add(action.command()).add(action.stamp()).add(action.speed()).add(action.autonomous());
        }
    }

    private List<Action> actions() {
        return actions == null ? List.of() : actions;
    }

    private boolean matches(Axis axis, MotionCommand command, float speed) {
        return command(axis).equals(command) && (command.isNone() || Paces.limit(speed(axis)) == speed);
    }
}

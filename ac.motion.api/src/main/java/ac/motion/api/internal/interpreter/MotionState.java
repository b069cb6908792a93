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

/** A stance, three axes and the actions that have yet to finish: either what keys ask for, or what is played. */
public final class MotionState {
    private final Axis forward = new Axis(MotionCommand.READY);
    private final Axis sidestep = new Axis(MotionCommand.INVALID);
    private final Axis turn = new Axis(MotionCommand.INVALID);
    private final List<Action> actions = new ArrayList<>(0);
    private MotionCommand style = MotionCommand.NON_COMBAT;

    public MotionCommand style() {
        return style;
    }

    public Axis forward() {
        return forward;
    }

    public Axis sidestep() {
        return sidestep;
    }

    public Axis turn() {
        return turn;
    }

    public boolean isStandingStill() {
        return forward.is(MotionCommand.READY)
                && sidestep.command().isNone()
                && turn.command().isNone();
    }

    public @Nullable Action newestAction() {
        return actions.isEmpty() ? null : actions.get(actions.size() - 1);
    }

    public boolean hasAxesOf(InterpretedState state) {
        return style.equals(state.style())
                && forward.matches(state.forward(), state.forwardSpeed())
                && sidestep.matches(state.sidestep(), state.sidestepSpeed())
                && turn.matches(state.turn(), state.turnSpeed());
    }

    public InterpretedState toInterpretedState() {
        return InterpretedState.builder()
                .style(style)
                .forward(forward.command())
                .forwardSpeed(Paces.limit(forward.speed()))
                .sidestep(sidestep.command())
                .sidestepSpeed(sidestep.command().isNone() ? 1 : Paces.limit(sidestep.speed()))
                .turn(turn.command())
                .turnSpeed(turn.command().isNone() ? 1 : Paces.limit(turn.speed()))
                .actions(actions)
                .build();
    }

    /** The same stance and posture, with no gait and no turn. */
    public InterpretedState atRest() {
        return InterpretedState.builder()
                .style(style)
                .forward(Paces.isGait(forward.command()) ? MotionCommand.READY : forward.command())
                .build();
    }

    RawState toRawState(HoldKey pace) {
        return RawState.builder()
                .holdKey(pace)
                .style(style)
                .forward(forward.command())
                .forwardSpeed(forward.speed())
                .forwardHoldKey(forward.pace())
                .sidestep(sidestep.command())
                .sidestepSpeed(sidestep.speed())
                .sidestepHoldKey(sidestep.pace())
                .turn(turn.command())
                .turnSpeed(turn.speed())
                .turnHoldKey(turn.pace())
                .actions(actions)
                .build();
    }

    void setAxes(InterpretedState state) {
        style = state.style();
        forward.set(state.forward(), state.forwardSpeed(), HoldKey.CURRENT);
        sidestep.set(state.sidestep(), state.sidestepSpeed(), HoldKey.CURRENT);
        turn.set(state.turn(), state.turnSpeed(), HoldKey.CURRENT);
    }

    void setAxes(RawState state) {
        style = state.style();
        forward.set(state.forward(), state.forwardSpeed(), state.forwardHoldKey());
        sidestep.set(state.sidestep(), state.sidestepSpeed(), state.sidestepHoldKey());
        turn.set(state.turn(), state.turnSpeed(), state.turnHoldKey());
    }

    /** Notes a command that has started. Actions are noted by their owner, which knows their stamps. */
    void remember(MotionCommand command, float speed, HoldKey pace) {
        if (command.isSubstate()) {
            axisOf(command).set(command, speed, pace);
        } else if (command.isStyle()) {
            style = command;
            forward.set(MotionCommand.READY, forward.speed(), forward.pace());
        }
    }

    void erase(MotionCommand command) {
        if (Paces.isTurn(command) || Paces.isSidestep(command)) {
            axisOf(command).set(MotionCommand.INVALID, 1, HoldKey.CURRENT);
        } else if (forward.is(command)) {
            forward.set(MotionCommand.READY, 1, HoldKey.CURRENT);
        } else if (style.equals(command)) {
            style = MotionCommand.NON_COMBAT;
        }
    }

    void eraseAxes() {
        erase(MotionCommand.TURN_RIGHT);
        erase(MotionCommand.SIDESTEP_RIGHT);
        forward.set(MotionCommand.READY, 1, HoldKey.CURRENT);
    }

    void setStyle(MotionCommand style) {
        this.style = style;
    }

    int actionCount() {
        return actions.size();
    }

    void addAction(Action action) {
        actions.add(action);
    }

    void finishOldestAction() {
        if (!actions.isEmpty()) {
            actions.remove(0);
        }
    }

    void set(MotionState other) {
        style = other.style;
        forward.set(other.forward);
        sidestep.set(other.sidestep);
        turn.set(other.turn);
        actions.clear();
        actions.addAll(other.actions);
    }

    void hash(StateHash hash) {
        forward.hash(hash.add(style));
        sidestep.hash(hash);
        turn.hash(hash);
        for (Action action : actions) {
            hash.add(action.command()).add(action.stamp()).add(action.speed()).add(action.autonomous());
        }
    }

    private Axis axisOf(MotionCommand command) {
        if (Paces.isTurn(command)) {
            return turn;
        }
        return Paces.isSidestep(command) ? sidestep : forward;
    }
}

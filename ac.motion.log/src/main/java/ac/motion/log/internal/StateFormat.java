package ac.motion.log.internal;

import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import java.util.List;

/** The two kinds of motion state: as servers send it, and as keys ask for it. */
final class StateFormat {
    private StateFormat() {}

    static InterpretedState readInterpreted(Fields in) {
        InterpretedState.Builder state = InterpretedState.builder();
        in.read("style", Value::command, state::style);
        in.read("forward", Value::command, state::forward);
        in.read("forwardSpeed", Value::real, state::forwardSpeed);
        in.read("sidestep", Value::command, state::sidestep);
        in.read("sidestepSpeed", Value::real, state::sidestepSpeed);
        in.read("turn", Value::command, state::turn);
        in.read("turnSpeed", Value::real, state::turnSpeed);
        in.read("actions", StateFormat::readActions, state::actions);
        return state.build();
    }

    static void write(InterpretedState state, LineBuilder out) {
        out.command("style", state.style(), MotionCommand.NON_COMBAT);
        out.command("forward", state.forward(), MotionCommand.READY);
        out.real("forwardSpeed", state.forwardSpeed(), 1);
        out.command("sidestep", state.sidestep(), MotionCommand.INVALID);
        out.real("sidestepSpeed", state.sidestepSpeed(), 1);
        out.command("turn", state.turn(), MotionCommand.INVALID);
        out.real("turnSpeed", state.turnSpeed(), 1);
        writeActions(state.actions(), out);
    }

    static RawState readRaw(Fields in) {
        RawState.Builder keys = RawState.builder().holdKey(in.get("run", StateFormat::readPace, HoldKey.RUN));
        in.read("style", Value::command, keys::style);
        in.read("forward", Value::command, keys::forward);
        in.read("forwardSpeed", Value::real, keys::forwardSpeed);
        in.read("forwardRun", StateFormat::readPace, keys::forwardHoldKey);
        in.read("sidestep", Value::command, keys::sidestep);
        in.read("sidestepSpeed", Value::real, keys::sidestepSpeed);
        in.read("sidestepRun", StateFormat::readPace, keys::sidestepHoldKey);
        in.read("turn", Value::command, keys::turn);
        in.read("turnSpeed", Value::real, keys::turnSpeed);
        in.read("turnRun", StateFormat::readPace, keys::turnHoldKey);
        in.read("actions", StateFormat::readActions, keys::actions);
        return keys.build();
    }

    static void write(RawState keys, LineBuilder out) {
        writePace("run", keys.holdKey(), HoldKey.RUN, out);
        out.command("style", keys.style(), MotionCommand.NON_COMBAT);
        out.command("forward", keys.forward(), MotionCommand.READY);
        out.real("forwardSpeed", keys.forwardSpeed(), 1);
        writePace("forwardRun", keys.forwardHoldKey(), HoldKey.CURRENT, out);
        out.command("sidestep", keys.sidestep(), MotionCommand.INVALID);
        out.real("sidestepSpeed", keys.sidestepSpeed(), 1);
        writePace("sidestepRun", keys.sidestepHoldKey(), HoldKey.CURRENT, out);
        out.command("turn", keys.turn(), MotionCommand.INVALID);
        out.real("turnSpeed", keys.turnSpeed(), 1);
        writePace("turnRun", keys.turnHoldKey(), HoldKey.CURRENT, out);
        writeActions(keys.actions(), out);
    }

    private static HoldKey readPace(Value value) {
        if (value.isWord("current")) {
            return HoldKey.CURRENT;
        }
        return value.flag() ? HoldKey.RUN : HoldKey.WALK;
    }

    private static void writePace(String name, HoldKey pace, HoldKey fallback, LineBuilder out) {
        if (pace == HoldKey.CURRENT) {
            out.constant(name, pace, fallback);
        } else if (pace != fallback) {
            out.flag(name, pace == HoldKey.RUN);
        }
    }

    private static List<Action> readActions(Value list) {
        return list.list().stream()
                .map(item -> item.object().readAll(StateFormat::readAction))
                .toList();
    }

    private static Action readAction(Fields in) {
        return Action.of(
                in.get("command").command(),
                in.get("stamp").integer(),
                in.get("speed", Value::real, 1f),
                in.get("autonomous", Value::flag, false));
    }

    private static void writeActions(List<Action> actions, LineBuilder out) {
        out.objects("actions", actions, action -> {
            out.command("command", action.command());
            out.whole("stamp", action.stamp());
            out.real("speed", action.speed(), 1);
            out.flag("autonomous", action.autonomous(), false);
        });
    }
}

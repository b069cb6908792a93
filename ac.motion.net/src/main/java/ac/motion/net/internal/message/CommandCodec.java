package ac.motion.net.internal.message;

import ac.motion.api.command.Action;
import ac.motion.api.command.MotionCommand;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Commands and actions on the wire, in one client's numbering. */
public final class CommandCodec {
    /** More than any client has commands. */
    private static final int INDICES = 0x200;

    private static final int CLASS_BITS = 0xFFFF0000;
    private static final int AUTONOMOUS = 0x8000;
    private static final int MAX_ACTIONS = 31;

    private final List<MotionCommand> byIndex;
    private final Map<MotionCommand, Integer> indices = new HashMap<>();

    public CommandCodec(IntFunction<MotionCommand> numbering) {
        byIndex = IntStream.range(0, INDICES).mapToObj(numbering).toList();
        for (int index = 0; index < INDICES; index++) {
            indices.putIfAbsent(byIndex.get(index), index);
        }
    }

    MotionCommand readIndex(WireReader in) {
        return ofIndex(in.u16());
    }

    /** Reads all 32 bits of a command. One that the client does not know keeps its value. */
    MotionCommand readWhole(WireReader in) {
        int value = in.i32();
        MotionCommand known = ofIndex(value & 0xFFFF);
        return !known.isNone() && (known.value() & CLASS_BITS) == (value & CLASS_BITS)
                ? known
                : MotionCommand.of(value);
    }

    List<Action> readActions(WireReader in, int count) {
        if (count == 0) {
            return List.of();
        }
        List<Action> actions = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            MotionCommand command = readIndex(in);
            int stamp = in.u16();
            actions.add(Action.of(command, stamp & ~AUTONOMOUS, in.f32(), (stamp & AUTONOMOUS) != 0));
        }
        return actions;
    }

    void writeIndex(WireWriter out, MotionCommand command) {
        out.u16(indexOf(command));
    }

    void writeWhole(WireWriter out, MotionCommand command) {
        out.i32((command.value() & CLASS_BITS) | indexOf(command));
    }

    void writeActions(WireWriter out, List<Action> actions) {
        if (actions.size() > MAX_ACTIONS) {
            throw new IllegalArgumentException(
                    "a message holds at most " + MAX_ACTIONS + " actions, not " + actions.size());
        }
        for (Action action : actions) {
            writeIndex(out, action.command());
            out.u16(action.stamp() | (action.autonomous() ? AUTONOMOUS : 0)).f32(action.speed());
        }
    }

    private MotionCommand ofIndex(int index) {
        return index < INDICES ? byIndex.get(index) : MotionCommand.INVALID;
    }

    private int indexOf(MotionCommand command) {
        Integer index = indices.get(command);
        if (index != null) {
            return index;
        }
        if (MotionCommand.ofIndex(command.index()).equals(command)) {
            throw new IllegalArgumentException("the chosen command numbering has no " + command);
        }
        return command.index();
    }
}

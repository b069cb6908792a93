package ac.motion.net.internal.message;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;

/** A state as servers send it: 16-bit commands first, then the speeds, which is not the order of the flags. */
final class InterpretedStateCodec {
    private static final int STYLE = 0x1;
    private static final int FORWARD = 0x2;
    private static final int FORWARD_SPEED = 0x4;
    private static final int SIDESTEP = 0x8;
    private static final int SIDESTEP_SPEED = 0x10;
    private static final int TURN = 0x20;
    private static final int TURN_SPEED = 0x40;
    private static final int ACTIONS_SHIFT = 7;

    private InterpretedStateCodec() {}

    static InterpretedState read(WireReader in, CommandCodec commands) {
        int flags = in.i32();
        InterpretedState state = InterpretedState.builder()
                .style((flags & STYLE) != 0 ? commands.readIndex(in) : MotionCommand.NON_COMBAT)
                .forward((flags & FORWARD) != 0 ? commands.readIndex(in) : MotionCommand.READY)
                .sidestep((flags & SIDESTEP) != 0 ? commands.readIndex(in) : MotionCommand.INVALID)
                .turn((flags & TURN) != 0 ? commands.readIndex(in) : MotionCommand.INVALID)
                .forwardSpeed((flags & FORWARD_SPEED) != 0 ? in.f32() : 1)
                .sidestepSpeed((flags & SIDESTEP_SPEED) != 0 ? in.f32() : 1)
                .turnSpeed((flags & TURN_SPEED) != 0 ? in.f32() : 1)
                .actions(commands.readActions(in, (flags >> ACTIONS_SHIFT) & 0x1F))
                .build();
        in.align();
        return state;
    }

    static void write(WireWriter out, InterpretedState state, CommandCodec commands) {
        FlaggedFields fields = new FlaggedFields()
                .add(
                        STYLE,
                        !state.style().equals(MotionCommand.NON_COMBAT),
                        to -> commands.writeIndex(to, state.style()))
                .add(
                        FORWARD,
                        !state.forward().equals(MotionCommand.READY),
                        to -> commands.writeIndex(to, state.forward()))
                .add(SIDESTEP, !state.sidestep().isNone(), to -> commands.writeIndex(to, state.sidestep()))
                .add(TURN, !state.turn().isNone(), to -> commands.writeIndex(to, state.turn()))
                .addFloat(FORWARD_SPEED, state.forwardSpeed(), 1)
                .addFloat(SIDESTEP_SPEED, state.sidestepSpeed(), 1)
                .addFloat(TURN_SPEED, state.turnSpeed(), 1);
        out.i32(fields.flags() | (state.actions().size() << ACTIONS_SHIFT)).bytes(fields.fields());
        commands.writeActions(out, state.actions());
        out.align();
    }
}

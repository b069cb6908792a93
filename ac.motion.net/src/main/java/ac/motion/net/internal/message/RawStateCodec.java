package ac.motion.net.internal.message;

import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import java.util.List;

/** A state as clients send it: 32-bit fields in the order of the flags. */
final class RawStateCodec {
    private static final int HOLD_KEY = 0x1;
    private static final int STYLE = 0x2;
    private static final int FORWARD = 0x4;
    private static final int FORWARD_HOLD_KEY = 0x8;
    private static final int FORWARD_SPEED = 0x10;
    private static final int SIDESTEP = 0x20;
    private static final int SIDESTEP_HOLD_KEY = 0x40;
    private static final int SIDESTEP_SPEED = 0x80;
    private static final int TURN = 0x100;
    private static final int TURN_HOLD_KEY = 0x200;
    private static final int TURN_SPEED = 0x400;
    private static final int ACTIONS_SHIFT = 11;
    private static final List<HoldKey> HOLD_KEYS = List.of(HoldKey.CURRENT, HoldKey.WALK, HoldKey.RUN);

    private RawStateCodec() {}

    static RawState read(WireReader in, CommandCodec commands) {
        int flags = in.i32();
        return RawState.builder()
                .holdKey((flags & HOLD_KEY) != 0 ? readHoldKey(in) : HoldKey.WALK)
                .style((flags & STYLE) != 0 ? commands.readWhole(in) : MotionCommand.NON_COMBAT)
                .forward((flags & FORWARD) != 0 ? commands.readWhole(in) : MotionCommand.READY)
                .forwardHoldKey((flags & FORWARD_HOLD_KEY) != 0 ? readHoldKey(in) : HoldKey.CURRENT)
                .forwardSpeed((flags & FORWARD_SPEED) != 0 ? in.f32() : 1)
                .sidestep((flags & SIDESTEP) != 0 ? commands.readWhole(in) : MotionCommand.INVALID)
                .sidestepHoldKey((flags & SIDESTEP_HOLD_KEY) != 0 ? readHoldKey(in) : HoldKey.CURRENT)
                .sidestepSpeed((flags & SIDESTEP_SPEED) != 0 ? in.f32() : 1)
                .turn((flags & TURN) != 0 ? commands.readWhole(in) : MotionCommand.INVALID)
                .turnHoldKey((flags & TURN_HOLD_KEY) != 0 ? readHoldKey(in) : HoldKey.CURRENT)
                .turnSpeed((flags & TURN_SPEED) != 0 ? in.f32() : 1)
                .actions(commands.readActions(in, (flags >> ACTIONS_SHIFT) & 0x1F))
                .build();
    }

    /** Leaves out every action but the emotes, since no retail client sends another and ACE cannot read one. */
    static void write(WireWriter out, RawState state, CommandCodec commands) {
        List<Action> emotes = state.actions().stream()
                .filter(action ->
                        action.command().isAction() && action.command().isChatEmote())
                .toList();
        FlaggedFields fields = new FlaggedFields()
                .addInt(HOLD_KEY, HOLD_KEYS.indexOf(state.holdKey()), HOLD_KEYS.indexOf(HoldKey.WALK))
                .add(
                        STYLE,
                        !state.style().equals(MotionCommand.NON_COMBAT),
                        to -> commands.writeWhole(to, state.style()))
                .add(
                        FORWARD,
                        !state.forward().equals(MotionCommand.READY),
                        to -> commands.writeWhole(to, state.forward()))
                .addInt(FORWARD_HOLD_KEY, HOLD_KEYS.indexOf(state.forwardHoldKey()), 0)
                .addFloat(FORWARD_SPEED, state.forwardSpeed(), 1)
                .add(SIDESTEP, !state.sidestep().isNone(), to -> commands.writeWhole(to, state.sidestep()))
                .addInt(SIDESTEP_HOLD_KEY, HOLD_KEYS.indexOf(state.sidestepHoldKey()), 0)
                .addFloat(SIDESTEP_SPEED, state.sidestepSpeed(), 1)
                .add(TURN, !state.turn().isNone(), to -> commands.writeWhole(to, state.turn()))
                .addInt(TURN_HOLD_KEY, HOLD_KEYS.indexOf(state.turnHoldKey()), 0)
                .addFloat(TURN_SPEED, state.turnSpeed(), 1);
        out.i32(fields.flags() | (emotes.size() << ACTIONS_SHIFT)).bytes(fields.fields());
        commands.writeActions(out, emotes);
    }

    private static HoldKey readHoldKey(WireReader in) {
        long key = in.u32();
        if (key >= HOLD_KEYS.size()) {
            throw new BadInput(Drop.IMPOSSIBLE_VALUE, "a hold key is " + key + ", but must be 0, 1 or 2");
        }
        return HOLD_KEYS.get((int) key);
    }
}

package ac.motion.net.internal.message;

import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import org.jspecify.annotations.Nullable;

/** The bodies of the game actions in which a client reports its player's motion. They do not name the player. */
public final class ClientMessages {
    private static final int GROUNDED = 0x1;
    private static final int STANDING_LONG_JUMP = 0x2;

    private ClientMessages() {}

    /** The event of an action, or null if it is not about motion. */
    static @Nullable MotionEvent read(int action, WireReader in, int player, CommandCodec commands) {
        return switch (action) {
            case Opcode.MOVE_TO_STATE -> {
                Input.Builder input = Input.builder(player, RawStateCodec.read(in, commands))
                        .position(PositionCodec.read(in))
                        .stamps(StampLayout.REPORT.read(in));
                int contact = in.u8();
                yield input.grounded((contact & GROUNDED) != 0)
                        .standingLongJump((contact & STANDING_LONG_JUMP) != 0)
                        .build();
            }
            case Opcode.AUTONOMOUS_POSITION -> {
                Position position = PositionCodec.read(in);
                Stamps stamps = StampLayout.REPORT.read(in);
                yield PositionReport.of(player, position, in.u8() != 0).withStamps(stamps);
            }
            case Opcode.JUMP ->
                Jump.builder(player, in.f32())
                        .velocity(in.vector())
                        .position(PositionCodec.read(in))
                        .stamps(StampLayout.REPORT.read(in))
                        .build();
            case Opcode.LOGIN_COMPLETE -> LoginComplete.of(player);
            default -> null;
        };
    }

    /** Writes the body of an event's action and returns its opcode, or returns 0 if no client sends such an event. */
    public static int write(WireWriter out, MotionEvent event, CommandCodec commands) {
        if (event instanceof Input input) {
            RawStateCodec.write(out, input.keys(), commands);
            writeReport(out, input, input.position());
            out.u8((input.grounded() ? GROUNDED : 0) | (input.standingLongJump() ? STANDING_LONG_JUMP : 0))
                    .align();
            return Opcode.MOVE_TO_STATE;
        }
        if (event instanceof PositionReport report) {
            writeReport(out, report, report.position());
            out.u8(report.grounded() ? GROUNDED : 0).align();
            return Opcode.AUTONOMOUS_POSITION;
        }
        if (event instanceof Jump jump) {
            out.f32(jump.extent()).vector(required(jump, "velocity", jump.velocity()));
            writeReport(out, jump, jump.position());
            return Opcode.JUMP;
        }
        return event instanceof LoginComplete ? Opcode.LOGIN_COMPLETE : 0;
    }

    private static void writeReport(WireWriter out, MotionEvent event, @Nullable Position position) {
        PositionCodec.write(out, required(event, "position", position));
        StampLayout.REPORT.write(out, event);
    }

    private static <T> T required(MotionEvent event, String name, @Nullable T value) {
        if (value == null) {
            throw new IllegalArgumentException(
                    "this " + event.getClass().getSimpleName() + " is not a client's report: it has no " + name);
        }
        return value;
    }
}

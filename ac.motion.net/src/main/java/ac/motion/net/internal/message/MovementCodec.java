package ac.motion.net.internal.message;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A movement: a state or one of the four orders. */
final class MovementCodec {
    private static final int STATE = 0;
    private static final int IGNORED_BY_CLIENTS = 5;
    private static final int MOVE_TO_OBJECT = 6;
    private static final int MOVE_TO_POSITION = 7;
    private static final int TURN_TO_OBJECT = 8;
    private static final int TURN_TO_HEADING = 9;
    private static final int STICKY = 0x1;
    private static final int STANDING_LONG_JUMP = 0x2;

    private MovementCodec() {}

    /** Reads what UpdateMotion and PositionAndMovement have in common: all that follows the instance stamp. */
    static MovementUpdate readUpdate(WireReader in, int id, int instance, CommandCodec commands) {
        Stamps stamps = StampLayout.MOVEMENT.readOnto(Stamps.NONE.with(Stamp.INSTANCE, instance), in);
        boolean autonomous = in.u8() != 0;
        in.align();
        return MovementUpdate.builder(id, read(in, commands))
                .stamps(stamps)
                .autonomous(autonomous)
                .build();
    }

    static void writeUpdate(WireWriter out, MovementUpdate update, CommandCodec commands) {
        StampLayout.MOVEMENT.writeGuarded(out, update, Stamp.MOVEMENT);
        out.u8(update.autonomous() ? 1 : 0).align();
        write(out, update.movement(), commands);
    }

    static Movement read(WireReader in, CommandCodec commands) {
        int type = in.u8();
        int options = in.u8();
        MotionCommand style = commands.readIndex(in);
        Movement.Builder movement = switch (type) {
            case STATE ->
                Movement.builder(Movement.Kind.STATE)
                        .state(InterpretedStateCodec.read(in, commands))
                        .target((options & STICKY) != 0 ? in.i32() : 0)
                        .standingLongJump((options & STANDING_LONG_JUMP) != 0);
            case MOVE_TO_OBJECT ->
                readMove(in, Movement.builder(Movement.Kind.MOVE_TO_ENTITY).target(in.i32()));
            case MOVE_TO_POSITION -> readMove(in, Movement.builder(Movement.Kind.MOVE_TO_POSITION));
            case TURN_TO_OBJECT ->
                Movement.builder(Movement.Kind.TURN_TO_ENTITY)
                        .target(in.i32())
                        .targetHeading(in.f32())
                        .parameters(readTurn(in));
            case TURN_TO_HEADING ->
                Movement.builder(Movement.Kind.TURN_TO_HEADING).parameters(readTurn(in));
            default -> Movement.builder(Movement.Kind.OTHER);
        };
        return movement.style(style.isNone() ? null : style).build();
    }

    static void write(WireWriter out, Movement movement, CommandCodec commands) {
        switch (movement.kind()) {
            case STATE -> {
                int options =
                        (movement.target() != 0 ? STICKY : 0) | (movement.standingLongJump() ? STANDING_LONG_JUMP : 0);
                writeHead(out, STATE, options, movement, commands);
                InterpretedStateCodec.write(out, movement.state(), commands);
                if (movement.target() != 0) {
                    out.i32(movement.target());
                }
            }
            case MOVE_TO_ENTITY -> {
                writeHead(out, MOVE_TO_OBJECT, 0, movement, commands);
                writeMove(out.i32(movement.target()), movement);
            }
            case MOVE_TO_POSITION -> {
                writeHead(out, MOVE_TO_POSITION, 0, movement, commands);
                writeMove(out, movement);
            }
            case TURN_TO_ENTITY -> {
                writeHead(out, TURN_TO_OBJECT, 0, movement, commands);
                out.i32(movement.target()).f32(Objects.requireNonNullElse(movement.targetHeading(), 0f));
                writeTurn(out, movement.parameters());
            }
            case TURN_TO_HEADING -> {
                writeHead(out, TURN_TO_HEADING, 0, movement, commands);
                writeTurn(out, movement.parameters());
            }
            case OTHER -> writeHead(out, IGNORED_BY_CLIENTS, 0, movement, commands);
        }
    }

    private static void writeHead(WireWriter out, int type, int options, Movement movement, CommandCodec commands) {
        out.u8(type).u8(options);
        commands.writeIndex(out, Objects.requireNonNullElse(movement.style(), MotionCommand.INVALID));
    }

    private static Movement.Builder readMove(WireReader in, Movement.Builder movement) {
        return movement.destination(readDestination(in))
                .parameters(MoveParameters.builder()
                        .flags(in.i32())
                        .distanceToObject(in.f32())
                        .minDistance(in.f32())
                        .failDistance(in.f32())
                        .speed(in.f32())
                        .walkRunThreshold(in.f32())
                        .desiredHeading(in.f32())
                        .build())
                .runRate(in.f32());
    }

    /** An order to an impossible place still ends the one before it, so it is kept, without the place. */
    private static @Nullable Position readDestination(WireReader in) {
        try {
            return Position.of(in.i32(), in.f32(), in.f32(), in.f32(), 1, 0, 0, 0);
        } catch (IllegalArgumentException impossible) {
            return null;
        }
    }

    private static void writeMove(WireWriter out, Movement movement) {
        Position destination = movement.destination();
        if (destination == null) {
            out.i32(CellId.NOWHERE).f32(0).f32(0).f32(0);
        } else {
            PositionCodec.writeOrigin(out, destination);
        }
        MoveParameters parameters = movement.parameters();
        out.i32(parameters.flags())
                .f32(parameters.distanceToObject())
                .f32(parameters.minDistance())
                .f32(parameters.failDistance())
                .f32(parameters.speed())
                .f32(parameters.walkRunThreshold())
                .f32(parameters.desiredHeading())
                .f32(movement.runRate());
    }

    private static MoveParameters readTurn(WireReader in) {
        return MoveParameters.builder()
                .flags(in.i32())
                .speed(in.f32())
                .desiredHeading(in.f32())
                .build();
    }

    private static void writeTurn(WireWriter out, MoveParameters parameters) {
        out.i32(parameters.flags()).f32(parameters.speed()).f32(parameters.desiredHeading());
    }
}

package ac.motion.net.internal.message;

import ac.motion.api.event.Attach;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import java.util.List;

/** The bodies of the messages in which a server describes objects and their motion. */
public final class ServerMessages {
    private ServerMessages() {}

    /** The events of a message, in the order in which they apply; none if the opcode is not one of these. */
    static List<MotionEvent> read(int opcode, WireReader in, CommandCodec commands) {
        return switch (opcode) {
            case Opcode.UPDATE_POSITION -> List.of(PositionCodec.readUpdate(in));
            case Opcode.UPDATE_MOTION -> List.of(MovementCodec.readUpdate(in, in.i32(), in.u16(), commands));
            case Opcode.POSITION_AND_MOVEMENT -> {
                PositionUpdate position = PositionCodec.readUpdate(in);
                int instance = position.stamps().get(Stamp.INSTANCE);
                yield List.of(position, MovementCodec.readUpdate(in, position.id(), instance, commands));
            }
            case Opcode.VECTOR_UPDATE ->
                List.of(VectorUpdate.of(in.i32(), in.vector(), in.vector()).withStamps(StampLayout.VECTOR.read(in)));
            case Opcode.CREATE_OBJECT -> List.of(SpawnCodec.read(in, false, commands));
            case Opcode.UPDATE_OBJECT -> List.of(SpawnCodec.read(in, true, commands));
            case Opcode.DELETE_OBJECT -> List.of(Remove.of(in.i32()).withStamps(StampLayout.INSTANCE.read(in)));
            case Opcode.SET_STATE -> List.of(StateUpdate.of(in.i32(), in.i32()).withStamps(StampLayout.STATE.read(in)));
            case Opcode.PARENT_EVENT -> {
                int parent = in.i32();
                yield List.of(Attach.of(in.i32(), parent, in.i32(), in.i32()).withStamps(StampLayout.HOLDING.read(in)));
            }
            case Opcode.PICKUP_EVENT -> List.of(Pickup.of(in.i32()).withStamps(StampLayout.HOLDING.read(in)));
            case Opcode.PLAYER_CREATE -> List.of(LocalPlayer.of(in.i32()));
            case Opcode.PLAYER_TELEPORT -> List.of(PortalEntry.of().withStamps(StampLayout.TELEPORT.read(in)));
            default -> List.of();
        };
    }

    /** Writes the body of an event's message and returns its opcode, or returns 0 if no server sends such an event. */
    public static int write(WireWriter out, MotionEvent event, CommandCodec commands) {
        if (event instanceof PositionUpdate update) {
            PositionCodec.writeUpdate(out, update);
            return Opcode.UPDATE_POSITION;
        }
        if (event instanceof MovementUpdate update) {
            StampLayout.INSTANCE.write(out.i32(update.id()), update);
            MovementCodec.writeUpdate(out, update, commands);
            return Opcode.UPDATE_MOTION;
        }
        if (event instanceof VectorUpdate update) {
            out.i32(update.id()).vector(update.velocity()).vector(update.omega());
            StampLayout.VECTOR.writeGuarded(out, update, Stamp.VECTOR);
            return Opcode.VECTOR_UPDATE;
        }
        if (event instanceof StateUpdate update) {
            StampLayout.STATE.writeGuarded(out.i32(update.id()).i32(update.physicsState()), update, Stamp.STATE);
            return Opcode.SET_STATE;
        }
        return writeLifeCycle(out, event, commands);
    }

    /** Writes the body of a PositionAndMovement. */
    public static void writeBoth(
            WireWriter out, PositionUpdate position, MovementUpdate movement, CommandCodec commands) {
        if (position.id() != movement.id()
                || position.stamps().get(Stamp.INSTANCE) != movement.stamps().get(Stamp.INSTANCE)) {
            throw new IllegalArgumentException("the position and the movement are not of one entity and instance");
        }
        PositionCodec.writeUpdate(out, position);
        MovementCodec.writeUpdate(out, movement, commands);
    }

    private static int writeLifeCycle(WireWriter out, MotionEvent event, CommandCodec commands) {
        if (event instanceof Spawn spawn) {
            SpawnCodec.write(out, spawn, commands);
            return spawn.replaces() ? Opcode.UPDATE_OBJECT : Opcode.CREATE_OBJECT;
        }
        if (event instanceof Remove) {
            StampLayout.INSTANCE.write(out.i32(event.id()), event);
            out.align();
            return Opcode.DELETE_OBJECT;
        }
        if (event instanceof Attach attach) {
            out.i32(attach.parent()).i32(attach.id()).i32(attach.slot()).i32(attach.placement());
            StampLayout.HOLDING.writeGuarded(out, attach, Stamp.POSITION);
            return Opcode.PARENT_EVENT;
        }
        if (event instanceof Pickup) {
            StampLayout.HOLDING.writeGuarded(out.i32(event.id()), event, Stamp.POSITION);
            return Opcode.PICKUP_EVENT;
        }
        if (event instanceof LocalPlayer) {
            out.i32(event.id());
            return Opcode.PLAYER_CREATE;
        }
        if (event instanceof PortalEntry) {
            StampLayout.TELEPORT.write(out, event);
            out.align();
            return Opcode.PLAYER_TELEPORT;
        }
        return 0;
    }
}

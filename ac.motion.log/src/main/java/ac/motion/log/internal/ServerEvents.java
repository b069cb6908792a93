package ac.motion.log.internal;

import ac.motion.api.event.Attach;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lines for what a server sends. */
final class ServerEvents {

    private static final Vector3fc ZERO = new Vector3f();

    private ServerEvents() {}

    static List<EventType<?>> types() {
        List<EventType<?>> types = new ArrayList<>(List.of(
                EventType.ofEntity("spawn", Spawn.class, SpawnFormat::read, SpawnFormat::write),
                EventType.ofEntity("position", PositionUpdate.class, ServerEvents::readPosition, ServerEvents::write),
                EventType.ofEntity("vector", VectorUpdate.class, ServerEvents::readVector, ServerEvents::write),
                EventType.ofEntity(
                        "state",
                        StateUpdate.class,
                        (id, in) -> StateUpdate.of(id, in.get("state").bits()).withStamps(StampFormat.read(in)),
                        (update, out) -> out.bits("state", update.physicsState())),
                EventType.ofEntity(
                        "attach",
                        Attach.class,
                        (id, in) -> SpawnFormat.readAttach(id, in.get("parent").bits(), in),
                        ServerEvents::write),
                EventType.ofEntity(
                        "pickup", Pickup.class, (id, in) -> Pickup.of(id).withStamps(StampFormat.read(in))),
                EventType.ofEntity(
                        "remove", Remove.class, (id, in) -> Remove.of(id).withStamps(StampFormat.read(in))),
                EventType.ofEntity("localPlayer", LocalPlayer.class, (id, in) -> LocalPlayer.of(id)),
                EventType.ofWorld(
                        "portal", PortalEntry.class, in -> PortalEntry.of().withStamps(StampFormat.read(in)))));
        for (String name : MovementFormat.TYPES) {
            types.add(EventType.ofEntity(name, MovementUpdate.class, ServerEvents::readMovement, ServerEvents::write));
        }
        return types;
    }

    private static PositionUpdate readPosition(int id, Fields in) {
        PositionUpdate.Builder update = PositionUpdate.builder(id, PositionFormat.read(in));
        in.read("grounded", Value::flag, update::grounded);
        in.read("velocity", Value::vector, update::velocity);
        in.read("placement", Value::integer, update::placement);
        return update.stamps(StampFormat.read(in)).build();
    }

    private static VectorUpdate readVector(int id, Fields in) {
        return VectorUpdate.of(id, in.get("velocity", Value::vector, ZERO), in.get("omega", Value::vector, ZERO))
                .withStamps(StampFormat.read(in));
    }

    private static MovementUpdate readMovement(int id, Fields in) {
        return MovementUpdate.builder(id, MovementFormat.read(in))
                .autonomous(in.get("autonomous", Value::flag, false))
                .stamps(StampFormat.read(in))
                .build();
    }

    private static void write(PositionUpdate update, LineBuilder out) {
        PositionFormat.write(update.position(), out);
        if (PositionFormat.facesNorth(update.position())) {
            out.real("heading", 0);
        }
        out.flag("grounded", update.grounded(), true);
        out.vector("velocity", update.velocity());
        out.whole("placement", update.placement(), 0);
    }

    private static void write(VectorUpdate update, LineBuilder out) {
        out.vector("velocity", update.velocity());
        out.vectorUnlessZero("omega", update.omega());
    }

    private static void write(MovementUpdate update, LineBuilder out) {
        MovementFormat.write(update.movement(), out);
        out.flag("autonomous", update.autonomous(), false);
    }

    private static void write(Attach attach, LineBuilder out) {
        out.bits("parent", attach.parent());
        SpawnFormat.writeHold(attach, out);
    }
}

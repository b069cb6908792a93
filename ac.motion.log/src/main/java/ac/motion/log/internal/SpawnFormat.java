package ac.motion.log.internal;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Spawn;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The {@code spawn} line. Its movement and vectors stay inside it, because they pass the stamp gate with it. */
final class SpawnFormat {
    private static final Spawn USUAL = Spawn.builder(0).build();

    private SpawnFormat() {}

    static Spawn read(int id, Fields in) {
        Spawn.Builder spawn = Spawn.builder(id);
        in.read("name", Value::text, spawn::name);
        if (in.get("placed", Value::flag, true)) {
            spawn.position(PositionFormat.read(in));
        }
        in.read("setup", Value::bits, spawn::setup);
        in.read("table", Value::bits, spawn::table);
        in.read("scale", Value::real, spawn::scale);
        in.read("state", Value::bits, spawn::physicsState);
        spawn.traits(readTraits(in));
        in.read("controller", value -> value.constant(Controller.class), spawn::controller);
        in.read("runRate", Value::real, spawn::runRate);
        in.read("friction", Value::real, spawn::friction);
        in.read("elasticity", Value::real, spawn::elasticity);
        in.read("velocity", Value::vector, spawn::velocity);
        in.read("omega", Value::vector, spawn::omega);
        in.read("movement", value -> value.object().readAll(MovementFormat::read), spawn::movement);
        in.read("autonomous", Value::flag, spawn::autonomous);
        in.read("placement", Value::integer, spawn::placement);
        in.read("parent", Value::bits, spawn::parent);
        in.read("slot", Value::integer, spawn::parentSlot);
        in.read("children", value -> readChildren(id, value), spawn::children);
        in.read("replaces", Value::flag, spawn::replaces);
        return spawn.stamps(StampFormat.read(in)).build();
    }

    private static Set<Trait> readTraits(Fields in) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (Trait trait : Trait.values()) {
            if (in.get(Words.of(trait), Value::flag, USUAL.traits().contains(trait))) {
                traits.add(trait);
            }
        }
        return traits;
    }

    private static List<Attach> readChildren(int parent, Value list) {
        return list.list().stream()
                .map(item -> item.object()
                        .readAll(in -> readAttach(in.get("id").bits(), in.get("parent", Value::bits, parent), in)))
                .toList();
    }

    static Attach readAttach(int id, int parent, Fields in) {
        return Attach.of(id, parent, in.get("slot", Value::integer, 0), in.get("placement", Value::integer, 0))
                .withStamps(StampFormat.read(in));
    }

    static void write(Spawn spawn, LineBuilder out) {
        if (!spawn.name().isEmpty()) {
            out.text("name", spawn.name());
        }
        out.flag("placed", spawn.position() != null, true);
        PositionFormat.write(spawn.position(), out);
        out.bits("setup", spawn.setup(), 0);
        out.bits("table", spawn.table(), 0);
        out.real("scale", spawn.scale(), USUAL.scale());
        out.bits("state", spawn.physicsState(), USUAL.physicsState());
        for (Trait trait : Trait.values()) {
            out.flag(
                    Words.of(trait),
                    spawn.traits().contains(trait),
                    USUAL.traits().contains(trait));
        }
        out.constant("controller", spawn.controller(), USUAL.controller());
        out.real("runRate", spawn.runRate(), USUAL.runRate());
        out.real("friction", spawn.friction(), USUAL.friction());
        out.real("elasticity", spawn.elasticity(), USUAL.elasticity());
        out.vectorUnlessZero("velocity", spawn.velocity());
        out.vectorUnlessZero("omega", spawn.omega());
        Movement movement = spawn.movement();
        if (movement != null) {
            out.object("movement", () -> {
                out.text("type", MovementFormat.typeOf(movement));
                MovementFormat.write(movement, out);
            });
        }
        out.flag("autonomous", spawn.autonomous(), false);
        out.whole("placement", spawn.placement(), 0);
        out.bits("parent", spawn.parent(), 0);
        out.whole("slot", spawn.parentSlot(), 0);
        out.objects("children", spawn.children(), child -> {
            out.bits("id", child.id());
            out.bits("parent", child.parent(), spawn.id());
            writeHold(child, out);
            StampFormat.write(child.stamps(), out);
        });
        out.flag("replaces", spawn.replaces(), false);
    }

    static void writeHold(Attach attach, LineBuilder out) {
        out.whole("slot", attach.slot(), 0);
        out.whole("placement", attach.placement(), 0);
    }
}

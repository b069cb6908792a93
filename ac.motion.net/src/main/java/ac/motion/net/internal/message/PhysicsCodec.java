package ac.motion.net.internal.message;

import ac.motion.api.command.Movement;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The part of CreateObject that describes the body. Retail: {@code PhysicsDesc}. */
final class PhysicsCodec {
    private static final int SETUP = 0x1;
    private static final int TABLE = 0x2;
    private static final int VELOCITY = 0x4;
    private static final int ACCELERATION = 0x8;
    private static final int OMEGA = 0x10;
    private static final int PARENT = 0x20;
    private static final int CHILDREN = 0x40;
    private static final int SCALE = 0x80;
    private static final int FRICTION = 0x100;
    private static final int ELASTICITY = 0x200;
    private static final int SOUND_TABLE = 0x800;
    private static final int SCRIPT_TABLE = 0x1000;
    private static final int SCRIPT = 0x2000;
    private static final int SCRIPT_INTENSITY = 0x4000;
    private static final int POSITION = 0x8000;
    private static final int MOVEMENT = 0x10000;
    private static final int PLACEMENT = 0x20000;
    private static final int TRANSLUCENCY = 0x40000;
    private static final float DEFAULT_FRICTION = 0.95f;
    private static final float DEFAULT_ELASTICITY = 0.05f;

    private PhysicsCodec() {}

    static void read(WireReader in, int id, Spawn.Builder spawn, CommandCodec commands) {
        int flags = in.i32();
        spawn.physicsState(in.i32());
        if ((flags & MOVEMENT) != 0) {
            long size = in.u32();
            if (size > 0) {
                spawn.movement(MovementCodec.read(in.slice(size), commands)).autonomous(in.i32() != 0);
            }
        } else if ((flags & PLACEMENT) != 0) {
            spawn.placement(in.i32());
        }
        if ((flags & POSITION) != 0) {
            spawn.position(readPosition(in.slice(PositionCodec.PLAIN_BYTES), (flags & PARENT) != 0));
        }
        spawn.table((flags & TABLE) != 0 ? in.i32() : 0);
        skipWords(in, flags & (SOUND_TABLE | SCRIPT_TABLE));
        spawn.setup((flags & SETUP) != 0 ? in.i32() : 0);
        if ((flags & PARENT) != 0) {
            spawn.parent(in.i32()).parentSlot(in.i32());
        }
        if ((flags & CHILDREN) != 0) {
            spawn.children(readChildren(in, id));
        }
        spawn.scale((flags & SCALE) != 0 ? in.f32() : 1)
                .friction((flags & FRICTION) != 0 ? in.f32() : DEFAULT_FRICTION)
                .elasticity((flags & ELASTICITY) != 0 ? in.f32() : DEFAULT_ELASTICITY);
        skipWords(in, flags & TRANSLUCENCY);
        if ((flags & VELOCITY) != 0) {
            spawn.velocity(in.vector());
        }
        // The client works acceleration out for itself, from gravity and footing.
        in.skip((flags & ACCELERATION) != 0 ? 12 : 0);
        if ((flags & OMEGA) != 0) {
            spawn.omega(in.vector());
        }
        skipWords(in, flags & (SCRIPT | SCRIPT_INTENSITY));
        spawn.stamps(StampLayout.CREATION.read(in));
        in.align();
    }

    static void write(WireWriter out, Spawn spawn, CommandCodec commands) {
        FlaggedFields fields = new FlaggedFields();
        Movement movement = spawn.movement();
        if (movement != null) {
            WireWriter packed = new WireWriter();
            MovementCodec.write(packed, movement, commands);
            fields.add(
                    MOVEMENT,
                    true,
                    to -> to.i32(packed.size()).bytes(packed.toBytes()).i32(spawn.autonomous() ? 1 : 0));
        } else {
            fields.addInt(PLACEMENT, spawn.placement(), 0);
        }
        Position position = spawn.position();
        if (position != null) {
            fields.add(POSITION, true, to -> PositionCodec.write(to, position));
        }
        fields.addInt(TABLE, spawn.table(), 0)
                .addInt(SETUP, spawn.setup(), 0)
                .add(PARENT, spawn.parent() != 0, to -> to.i32(spawn.parent()).i32(spawn.parentSlot()))
                .add(CHILDREN, !spawn.children().isEmpty(), to -> writeChildren(to, spawn.children()))
                .addFloat(SCALE, spawn.scale(), 1)
                .addFloat(FRICTION, spawn.friction(), DEFAULT_FRICTION)
                .addFloat(ELASTICITY, spawn.elasticity(), DEFAULT_ELASTICITY)
                .add(VELOCITY, !isZero(spawn.velocity()), to -> to.vector(spawn.velocity()))
                .add(OMEGA, !isZero(spawn.omega()), to -> to.vector(spawn.omega()));
        out.i32(fields.flags()).i32(spawn.physicsState()).bytes(fields.fields());
        StampLayout.CREATION.write(out, spawn);
        out.align();
    }

    /** Cell 0 is out of the world. A held object takes no notice of its position, so that need not be a possible one. */
    private static @Nullable Position readPosition(WireReader in, boolean held) {
        int cell = in.i32();
        try {
            return cell == CellId.NOWHERE ? null : PositionCodec.readInCell(cell, in);
        } catch (IllegalArgumentException impossible) {
            if (held) {
                return null;
            }
            throw impossible;
        }
    }

    private static List<Attach> readChildren(WireReader in, int parent) {
        List<Attach> children = new ArrayList<>();
        for (int left = in.listCount(8); left > 0; left--) {
            children.add(Attach.of(in.i32(), parent, in.i32(), 0));
        }
        return children;
    }

    private static void writeChildren(WireWriter out, List<Attach> children) {
        out.i32(children.size());
        for (Attach child : children) {
            out.i32(child.id()).i32(child.slot());
        }
    }

    private static void skipWords(WireReader in, int flags) {
        in.skip(4L * Integer.bitCount(flags));
    }

    private static boolean isZero(Vector3fc vector) {
        return vector.x() == 0 && vector.y() == 0 && vector.z() == 0;
    }
}

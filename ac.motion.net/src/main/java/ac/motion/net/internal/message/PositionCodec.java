package ac.motion.net.internal.message;

import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.space.Position;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import org.joml.Vector3fc;

/** The two forms of a position: the plain one, and the packed one of UpdatePosition. */
final class PositionCodec {
    static final int PLAIN_BYTES = 32;

    private static final int HAS_VELOCITY = 0x1;
    private static final int HAS_PLACEMENT = 0x2;
    private static final int GROUNDED = 0x4;
    private static final int NO_W = 0x8;
    private static final int NO_X = 0x10;
    private static final int NO_Y = 0x20;
    private static final int NO_Z = 0x40;

    private PositionCodec() {}

    static Position read(WireReader in) {
        return readInCell(in.i32(), in);
    }

    static Position readInCell(int cell, WireReader in) {
        return Position.of(cell, in.f32(), in.f32(), in.f32(), in.f32(), in.f32(), in.f32(), in.f32());
    }

    static void write(WireWriter out, Position position) {
        writeOrigin(out, position);
        out.f32(position.qw()).f32(position.qx()).f32(position.qy()).f32(position.qz());
    }

    static void writeOrigin(WireWriter out, Position position) {
        out.i32(position.cell()).f32(position.x()).f32(position.y()).f32(position.z());
    }

    static PositionUpdate readUpdate(WireReader in) {
        int id = in.i32();
        int flags = in.i32();
        Position position = Position.of(
                in.i32(),
                in.f32(),
                in.f32(),
                in.f32(),
                (flags & NO_W) == 0 ? in.f32() : 0,
                (flags & NO_X) == 0 ? in.f32() : 0,
                (flags & NO_Y) == 0 ? in.f32() : 0,
                (flags & NO_Z) == 0 ? in.f32() : 0);
        return PositionUpdate.builder(id, position)
                .grounded((flags & GROUNDED) != 0)
                .velocity((flags & HAS_VELOCITY) != 0 ? in.vector() : null)
                .placement((flags & HAS_PLACEMENT) != 0 ? in.i32() : 0)
                .stamps(StampLayout.POSITION.read(in))
                .build();
    }

    static void writeUpdate(WireWriter out, PositionUpdate update) {
        Position position = update.position();
        Vector3fc velocity = update.velocity();
        out.i32(update.id());
        out.i32((velocity != null ? HAS_VELOCITY : 0)
                | (update.placement() != 0 ? HAS_PLACEMENT : 0)
                | (update.grounded() ? GROUNDED : 0)
                | (position.qw() == 0 ? NO_W : 0)
                | (position.qx() == 0 ? NO_X : 0)
                | (position.qy() == 0 ? NO_Y : 0)
                | (position.qz() == 0 ? NO_Z : 0));
        writeOrigin(out, position);
        for (float component : new float[] {position.qw(), position.qx(), position.qy(), position.qz()}) {
            if (component != 0) {
                out.f32(component);
            }
        }
        if (velocity != null) {
            out.vector(velocity);
        }
        if (update.placement() != 0) {
            out.i32(update.placement());
        }
        StampLayout.POSITION.writeGuarded(out, update, Stamp.POSITION);
    }
}

package ac.motion.log.internal;

import ac.motion.api.space.Position;
import org.jspecify.annotations.Nullable;

/** A position as {@code cell}, {@code pos}, and {@code heading} or {@code rot}. */
final class PositionFormat {
    private PositionFormat() {}

    static Position read(Fields in) {
        int cell = in.get("cell").bits();
        float[] pos = in.get("pos").reals(3);
        if (!in.has("rot")) {
            return Position.of(cell, pos[0], pos[1], pos[2], in.get("heading", Value::real, 0f));
        }
        if (in.has("heading")) {
            throw new IllegalArgumentException("give \"heading\" or \"rot\", not both");
        }
        float[] rot = in.get("rot").reals(4);
        return Position.of(cell, pos[0], pos[1], pos[2], rot[0], rot[1], rot[2], rot[3]);
    }

    static @Nullable Position readIfPresent(Fields in) {
        return in.has("cell") || in.has("pos") || in.has("heading") || in.has("rot") ? read(in) : null;
    }

    /** A rotation is written as {@code rot}, because a heading would not give back the same bits. */
    static void write(@Nullable Position position, LineBuilder out) {
        if (position == null) {
            return;
        }
        out.bits("cell", position.cell());
        out.reals("pos", position.x(), position.y(), position.z());
        if (!facesNorth(position)) {
            out.reals("rot", position.qw(), position.qx(), position.qy(), position.qz());
        }
    }

    static boolean facesNorth(Position position) {
        return position.qw() == 1 && LineBuilder.areZero(position.qx(), position.qy(), position.qz());
    }
}

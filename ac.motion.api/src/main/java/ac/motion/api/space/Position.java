package ac.motion.api.space;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable cell and frame, as on the wire. Every instance is sound: the factories throw {@link
 * IllegalArgumentException} for an impossible cell, a coordinate beyond {@link #MAX_COORDINATE} or not finite, or a
 * rotation that is not of unit length. The numbers are kept bit for bit.
 */
public final class Position implements PositionView {
    /** The largest size of a coordinate, in metres: twice the width of the world. */
    public static final float MAX_COORDINATE = 100_000;

    private final int cell;
    private final float x;
    private final float y;
    private final float z;
    private final float qw;
    private final float qx;
    private final float qy;
    private final float qz;

    private Position(int cell, float x, float y, float z, float qw, float qx, float qy, float qz) {
        this.cell = cell;
        this.x = x;
        this.y = y;
        this.z = z;
        this.qw = qw;
        this.qx = qx;
        this.qy = qy;
        this.qz = qz;
        if (!CellId.isValid(cell)) {
            throw new IllegalArgumentException(CellId.format(cell) + " is not a possible cell");
        }
        if (!(Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException(
                    "the origin (" + x + ", " + y + ", " + z + ") is not finite or is beyond 100000 m");
        }
        if (!isValid()) {
            throw new IllegalArgumentException(
                    "the rotation (" + qw + ", " + qx + ", " + qy + ", " + qz + ") is not of unit length");
        }
    }

    /** A position with any rotation, w first. */
    public static Position of(int cell, float x, float y, float z, float qw, float qx, float qy, float qz) {
        return new Position(cell, x, y, z, qw, qx, qy, qz);
    }

    /** An upright position that faces a heading in degrees. */
    public static Position of(int cell, float x, float y, float z, float heading) {
        if (!Float.isFinite(heading)) {
            throw new IllegalArgumentException("the heading " + heading + " is not finite");
        }
        double half = Math.toRadians(heading % 720.0) / 2;
        return of(cell, x, y, z, (float) Angles.cos(half), 0, 0, (float) (0 - Angles.sin(half)));
    }

    /**
     * An upright position outdoors, in whichever cell holds it. The origin is measured from the south-west corner of a
     * landblock, which is given by any id in it, such as {@code 0xA9B40000}. It may lie beyond that landblock's edges.
     *
     * @throws IllegalArgumentException if the point is off the map
     * @since 0.2.0
     */
    public static Position outdoors(int landblock, float x, float y, float z, float heading) {
        return inItsOutdoorCell(new Pose().set(of(CellId.landblock(landblock), x, y, z, heading)));
    }

    /** A position to keep. */
    public static Position copyOf(PositionView view) {
        return view instanceof Position position
                ? position
                : of(view.cell(), view.x(), view.y(), view.z(), view.qw(), view.qx(), view.qy(), view.qz());
    }

    /**
     * This position moved so many metres in world axes. Outdoors, the result is in the cell and landblock that hold it.
     * Indoors it keeps this cell, since only the geometry knows where rooms end: {@code Queries.cellAt} finds the room.
     *
     * @throws IllegalArgumentException if the result is off the map
     * @since 0.2.0
     */
    public Position offset(float east, float north, float up) {
        Pose moved = new Pose().set(this);
        moved.translate(east, north, up);
        return CellId.isInterior(cell) ? copyOf(moved) : inItsOutdoorCell(moved);
    }

    private static Position inItsOutdoorCell(Pose pose) {
        if (!pose.normalizeOutdoors()) {
            throw new IllegalArgumentException(pose + " is off the map");
        }
        return copyOf(pose);
    }

    @Override
    public int cell() {
        return cell;
    }

    @Override
    public float x() {
        return x;
    }

    @Override
    public float y() {
        return y;
    }

    @Override
    public float z() {
        return z;
    }

    @Override
    public float qw() {
        return qw;
    }

    @Override
    public float qx() {
        return qx;
    }

    @Override
    public float qy() {
        return qy;
    }

    @Override
    public float qz() {
        return qz;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && cell == that.cell
                && x == that.x
                && y == that.y
                && z == that.z
                && qw == that.qw
                && qx == that.qx
                && qy == that.qy
                && qz == that.qz;
    }

    @Override
    public int hashCode() {
        // Adding zero turns -0 into 0, which equals() does not tell apart.
        return Objects.hash(cell, x + 0f, y + 0f, z + 0f, qw + 0f, qx + 0f, qy + 0f, qz + 0f);
    }

    /** The position in the form of the game's {@code /loc} command. */
    @Override
    public String toString() {
        return new Pose().set(this).toString();
    }
}

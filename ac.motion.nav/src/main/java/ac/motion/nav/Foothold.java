package ac.motion.nav;

import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;

/** A place where a body stands. Its x and y are metres from the corner of the world, so no two need rebasing. */
record Foothold(int cell, double x, double y, float z) {
    static Foothold of(PositionView position) {
        return new Foothold(position.cell(), position.worldX(), position.worldY(), position.z());
    }

    boolean isIndoors() {
        return CellId.isInterior(cell);
    }

    double levelDistanceTo(double otherX, double otherY) {
        return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
    }

    double distanceTo(double otherX, double otherY, double otherZ) {
        return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y) + (otherZ - z) * (otherZ - z));
    }

    double distanceTo(Foothold other) {
        return distanceTo(other.x, other.y, other.z);
    }

    /** Writes any point as a position in this spot's cell. */
    Pose locate(double pointX, double pointY, float pointZ, Pose dest) {
        dest.setCell(cell)
                .setOrigin(
                        (float) (pointX - CellId.BLOCK_SIZE * CellId.blockX(cell)),
                        (float) (pointY - CellId.BLOCK_SIZE * CellId.blockY(cell)),
                        pointZ);
        return dest;
    }

    Position toPosition() {
        return Position.copyOf(locate(x, y, z, new Pose()));
    }
}

package ac.motion.api.space;

import org.joml.Vector3f;

/**
 * A cell and a frame, read-only. The origin is measured from the south-west corner of the cell's landblock, indoors
 * too. Offsets, distances and bearings work between any two landblocks.
 */
public sealed interface PositionView extends FrameView permits Pose, Position, ReadOnlyPose {
    /** The cell's id; see {@link CellId}. */
    int cell();

    /** Metres east of the world's south-west corner. */
    default double worldX() {
        return (double) CellId.BLOCK_SIZE * CellId.blockX(cell()) + x();
    }

    /** Metres north of the world's south-west corner. */
    default double worldY() {
        return (double) CellId.BLOCK_SIZE * CellId.blockY(cell()) + y();
    }

    /** The vector from here to there, in world axes. */
    default Vector3f offsetTo(PositionView other, Vector3f dest) {
        return dest.set((float) (other.worldX() - worldX()), (float) (other.worldY() - worldY()), other.z() - z());
    }

    /** The distance between the two origins, in metres. */
    default float distanceTo(PositionView other) {
        double east = other.worldX() - worldX();
        double north = other.worldY() - worldY();
        double up = (double) other.z() - z();
        return (float) Math.sqrt(east * east + north * north + up * up);
    }

    /** The heading that points from here to there, in degrees. */
    default float bearingTo(PositionView other) {
        return Angles.heading(other.worldX() - worldX(), other.worldY() - worldY());
    }

    /**
     * The gap between two upright cylinders that stand here and there, negative where they overlap. Retail: {@code
     * cylinder_distance}.
     */
    default float cylinderDistanceTo(
            float radius, float height, PositionView other, float otherRadius, float otherHeight) {
        float reach = distanceTo(other) - radius - otherRadius;
        float rise = z() <= other.z() ? other.z() - (z() + height) : z() - (other.z() + otherHeight);
        if ((rise > 0) != (reach > 0)) {
            return Math.max(rise, reach);
        }
        float diagonal = (float) Math.sqrt(reach * reach + rise * rise);
        return rise > 0 ? diagonal : -diagonal;
    }
}

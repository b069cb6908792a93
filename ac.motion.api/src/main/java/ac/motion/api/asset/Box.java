package ac.motion.api.asset;

/** A box along the axes, in metres. */
public final class Box {
    private final float minX;
    private final float minY;
    private final float minZ;
    private final float maxX;
    private final float maxY;
    private final float maxZ;

    private Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        this.minX = Checks.number("a box's corner", minX);
        this.minY = Checks.number("a box's corner", minY);
        this.minZ = Checks.number("a box's corner", minZ);
        this.maxX = Checks.notBelow("a box's greatest x", maxX, minX);
        this.maxY = Checks.notBelow("a box's greatest y", maxY, minY);
        this.maxZ = Checks.notBelow("a box's greatest z", maxZ, minZ);
    }

    /** The box between its least and its greatest corner. */
    public static Box of(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return new Box(minX, minY, minZ, maxX, maxY, maxZ);
    }

    /** The least x. */
    public float minX() {
        return minX;
    }

    /** The least y. */
    public float minY() {
        return minY;
    }

    /** The least z. */
    public float minZ() {
        return minZ;
    }

    /** The greatest x. */
    public float maxX() {
        return maxX;
    }

    /** The greatest y. */
    public float maxY() {
        return maxY;
    }

    /** The greatest z. */
    public float maxZ() {
        return maxZ;
    }
}

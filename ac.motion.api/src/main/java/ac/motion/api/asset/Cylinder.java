package ac.motion.api.asset;

/** A cylinder that stays upright however its body is turned, in metres. Retail: {@code CylSphere}. */
public final class Cylinder {
    private final float x;
    private final float y;
    private final float z;
    private final float radius;
    private final float height;

    private Cylinder(float x, float y, float z, float radius, float height) {
        this.x = Checks.number("a cylinder's x", x);
        this.y = Checks.number("a cylinder's y", y);
        this.z = Checks.number("a cylinder's z", z);
        this.radius = Checks.notNegative("a cylinder's radius", radius);
        this.height = Checks.number("a cylinder's height", height);
    }

    /** The cylinder whose base is centred on (x, y, z). */
    public static Cylinder of(float x, float y, float z, float radius, float height) {
        return new Cylinder(x, y, z, radius, height);
    }

    /** The x of the base's centre. */
    public float x() {
        return x;
    }

    /** The y of the base's centre. */
    public float y() {
        return y;
    }

    /** The z of the base's centre. */
    public float z() {
        return z;
    }

    /** The radius. */
    public float radius() {
        return radius;
    }

    /** The height above the base. */
    public float height() {
        return height;
    }

    @Override
    public String toString() {
        return "Cylinder[" + x + " " + y + " " + z + " " + radius + " " + height + "]";
    }
}

package ac.motion.api.asset;

/** A centre and a radius, in metres. */
public final class Sphere {
    private final float x;
    private final float y;
    private final float z;
    private final float radius;

    private Sphere(float x, float y, float z, float radius) {
        this.x = Checks.number("a sphere's x", x);
        this.y = Checks.number("a sphere's y", y);
        this.z = Checks.number("a sphere's z", z);
        this.radius = Checks.notNegative("a sphere's radius", radius);
    }

    /** The sphere around (x, y, z). */
    public static Sphere of(float x, float y, float z, float radius) {
        return new Sphere(x, y, z, radius);
    }

    /** The centre's x. */
    public float x() {
        return x;
    }

    /** The centre's y. */
    public float y() {
        return y;
    }

    /** The centre's z. */
    public float z() {
        return z;
    }

    /** The radius. */
    public float radius() {
        return radius;
    }

    @Override
    public String toString() {
        return "Sphere[" + x + " " + y + " " + z + " " + radius + "]";
    }
}

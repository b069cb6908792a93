package ac.motion.api.asset;

/** The points p where n·p + d is zero. The normal n points to the positive side. */
public final class Plane {
    private final float x;
    private final float y;
    private final float z;
    private final float d;

    Plane(float x, float y, float z, float d) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.d = d;
    }

    /** The plane with the normal (x, y, z), which is taken to be of unit length. */
    public static Plane of(float x, float y, float z, float d) {
        String what = "a number of a plane";
        return new Plane(
                Checks.number(what, x), Checks.number(what, y), Checks.number(what, z), Checks.number(what, d));
    }

    /** The normal's x. */
    public float x() {
        return x;
    }

    /** The normal's y. */
    public float y() {
        return y;
    }

    /** The normal's z. */
    public float z() {
        return z;
    }

    /** The signed distance of the origin, in metres. */
    public float d() {
        return d;
    }

    /** The signed distance of a point, in metres. */
    public double distance(double px, double py, double pz) {
        return x * px + y * py + z * pz + d;
    }

    /** A new plane in the same place, with its sides exchanged. */
    public Plane flipped() {
        return new Plane(-x, -y, -z, -d);
    }

    @Override
    public String toString() {
        return "Plane[" + x + " " + y + " " + z + " " + d + "]";
    }
}

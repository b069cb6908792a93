package ac.motion.api.asset;

/**
 * A convex face, wound anticlockwise as seen from its front.
 *
 * <p>Edge {@code i} ends at corner {@code i}, so edge 0 comes from the last corner. Its normal lies in the plane and
 * points into the polygon. A face with no area, or an edge with no length, has a normal of zero.
 */
public final class Polygon {
    private static final int MAX_CORNERS = 255;

    private final float[] corners;
    private final float[] edgeNormals;
    private final Plane plane;

    private Polygon(float[] corners) {
        this.corners = corners;
        plane = planeThrough(corners);
        edgeNormals = new float[corners.length];
        for (int end = 0; end < corners.length; end += 3) {
            int start = (end == 0 ? corners.length : end) - 3;
            double x = (double) corners[end] - corners[start];
            double y = (double) corners[end + 1] - corners[start + 1];
            double z = (double) corners[end + 2] - corners[start + 2];
            normalise(
                    plane.y() * z - plane.z() * y,
                    plane.z() * x - plane.x() * z,
                    plane.x() * y - plane.y() * x,
                    edgeNormals,
                    end);
        }
    }

    /** The polygon with 3 to 255 corners, given as x, y, z of each in turn. */
    public static Polygon of(float... corners) {
        float[] copy = corners.clone();
        Checks.between("the number of corners", copy.length / 3, 3, MAX_CORNERS);
        Checks.between("the number of coordinates left over", copy.length % 3, 0, 0);
        for (float value : copy) {
            Checks.number("a corner's coordinate", value);
        }
        return new Polygon(copy);
    }

    /** The plane, whose positive side is the front. */
    public Plane plane() {
        return plane;
    }

    /** How many corners, and edges, there are. */
    public int cornerCount() {
        return corners.length / 3;
    }

    /** A corner's x. */
    public float x(int corner) {
        return corners[3 * corner];
    }

    /** A corner's y. */
    public float y(int corner) {
        return corners[3 * corner + 1];
    }

    /** A corner's z. */
    public float z(int corner) {
        return corners[3 * corner + 2];
    }

    /** The x of an edge's inward unit normal. */
    public float edgeNormalX(int edge) {
        return edgeNormals[3 * edge];
    }

    /** The y of an edge's inward unit normal. */
    public float edgeNormalY(int edge) {
        return edgeNormals[3 * edge + 1];
    }

    /** The z of an edge's inward unit normal. */
    public float edgeNormalZ(int edge) {
        return edgeNormals[3 * edge + 2];
    }

    /** Sums over a fan of triangles, so that corners in a line or a slightly bent face still give a good plane. */
    private static Plane planeThrough(float[] v) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int i = 3; i + 3 < v.length; i += 3) {
            double ax = (double) v[i] - v[0];
            double ay = (double) v[i + 1] - v[1];
            double az = (double) v[i + 2] - v[2];
            double bx = (double) v[i + 3] - v[0];
            double by = (double) v[i + 4] - v[1];
            double bz = (double) v[i + 5] - v[2];
            x += ay * bz - az * by;
            y += az * bx - ax * bz;
            z += ax * by - ay * bx;
        }
        float[] n = new float[3];
        normalise(x, y, z, n, 0);
        double sum = 0;
        for (int i = 0; i < v.length; i += 3) {
            sum += (double) n[0] * v[i] + (double) n[1] * v[i + 1] + (double) n[2] * v[i + 2];
        }
        return new Plane(n[0], n[1], n[2], (float) (-3 * sum / v.length));
    }

    private static void normalise(double x, double y, double z, float[] dest, int at) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (length > 0) {
            dest[at] = (float) (x / length);
            dest[at + 1] = (float) (y / length);
            dest[at + 2] = (float) (z / length);
        }
    }
}

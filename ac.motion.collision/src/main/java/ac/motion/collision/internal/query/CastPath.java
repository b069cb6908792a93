package ac.motion.collision.internal.query;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.collision.internal.geometry.Vec;

/**
 * A sphere that moves along a straight line, and the first thing that it has been found to hit. A ray has no radius. A
 * sphere that overlaps something from the start hits it at once if it moves farther in, and otherwise not at all.
 */
final class CastPath {
    /** Lets no ray slip between two faces that share an edge, in metres. */
    static final double SEAM = 1e-5;

    /** A path that nears a plane by less than this is parallel to it but for rounding, in metres. */
    private static final double LEAST_APPROACH = 1e-6;

    final Vec start = new Vec();
    final Vec path = new Vec();

    /** Points from what was hit toward the sphere's centre. */
    final Vec normal = new Vec();

    double radius;

    /** The share of the path that is free. Only what comes before it counts as a hit. */
    double share;

    boolean hit;

    /** Whether what was hit is the back of a polygon, as it is on the way out of a solid. */
    boolean fromBehind;

    private final Vec offset = new Vec();
    private final Vec across = new Vec();
    private final Vec axis = new Vec();

    void reset(double freeShare) {
        share = freeShare;
        hit = false;
    }

    Vec centreAt(double at, Vec dest) {
        return dest.set(start).addScaled(path, at);
    }

    /**
     * The share at which the sphere comes to lie on a plane that its centre is {@code height} in front of and nears by
     * {@code approach} over the path. It is NaN, which is before nothing, if that never happens.
     */
    double shareAtPlane(double height, double approach) {
        return approach > LEAST_APPROACH && height >= -EPSILON ? Math.max(0, (height - radius) / approach) : Double.NaN;
    }

    void record(double at, double nx, double ny, double nz) {
        share = at;
        hit = true;
        fromBehind = false;
        normal.set(nx, ny, nz);
    }

    void ball(Vec centre, double ballRadius) {
        double at = shareAtDistance(offset.set(start).subtract(centre), path, radius + ballRadius);
        if (at <= share) {
            recordRound(at, path);
        }
    }

    /** Tests an edge and the corner at its start. A sphere that only rests on a floor rolls over its seams. */
    void edge(Vec from, Vec to) {
        double reach = Math.max(0, radius - EPSILON);
        ball(from, reach - radius);
        double squared = axis.set(to).subtract(from).lengthSquared();
        if (squared == 0) {
            return;
        }
        double along = offset.set(start).subtract(from).dot(axis) / squared;
        double advance = path.dot(axis) / squared;
        double at =
                shareAtDistance(offset.addScaled(axis, -along), across.set(path).addScaled(axis, -advance), reach);
        if (at <= share && along + at * advance >= 0 && along + at * advance <= 1) {
            recordRound(at, across);
        }
    }

    /** Tests an upright cylinder. Its rim is square, as it is for bodies. */
    void cylinder(Vec base, double cylinderRadius, double height) {
        double reach = radius + cylinderRadius;
        double aboveBase = start.z - base.z;
        offset.set(start.x - base.x, start.y - base.y, 0);
        across.set(path.x, path.y, 0);
        double at = path.z < 0 ? shareAtPlane(aboveBase - height, -path.z) : shareAtPlane(-aboveBase, path.z);
        if (at <= share && axis.set(offset).addScaled(across, at).lengthSquared() <= reach * reach) {
            record(at, 0, 0, path.z < 0 ? 1 : -1);
        }
        at = shareAtDistance(offset, across, reach);
        if (at <= share && Math.abs(aboveBase + at * path.z - height / 2) < height / 2 + radius) {
            recordRound(at, across);
        }
    }

    private void recordRound(double at, Vec motion) {
        offset.addScaled(motion, at);
        double length = Math.sqrt(offset.lengthSquared());
        if (length > 0) {
            record(at, offset.x / length, offset.y / length, offset.z / length);
        }
    }

    /** The share of a motion at which a point first comes within a distance of the origin, or NaN. */
    private static double shareAtDistance(Vec point, Vec motion, double distance) {
        double nearing = -point.dot(motion);
        double outside = point.lengthSquared() - distance * distance;
        if (nearing <= 0) {
            return Double.NaN;
        }
        return outside <= 0 ? 0 : outside / (nearing + Math.sqrt(nearing * nearing - outside * motion.lengthSquared()));
    }
}

package ac.motion.collision.internal.land;

/** The plane of one terrain triangle, in its landblock's coordinates. The normal points up. */
public record Facet(double x, double y, double z, double d) {
    /** The plane through a point that rises by so much for each metre east, and for each metre north. */
    static Facet through(double px, double py, double pz, double slopeX, double slopeY) {
        double z = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
        double x = 0 - slopeX * z;
        double y = 0 - slopeY * z;
        return new Facet(x, y, z, -(x * px + y * py + z * pz));
    }

    public double distance(double px, double py, double pz) {
        return x * px + y * py + z * pz + d;
    }

    public double heightAt(double px, double py) {
        return -distance(px, py, 0) / z;
    }
}

package ac.motion.collision.internal.land;

import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** A box with round corners about a fixed object, seen from above and turned as the object is. */
final class Outline {
    /** Covers rounding, in metres. */
    private static final double MARGIN = 0.01;

    private final double worldX;
    private final double worldY;
    private final double cosine;
    private final double sine;
    private final double radius;
    private double left;
    private double right;
    private double back;
    private double front;

    /** Begins as a circle about the origin of a space. */
    Outline(Space pose, double radius) {
        Vec origin = pose.pointOut(0, new Vec());
        worldX = origin.x;
        worldY = origin.y;
        Vec across = pose.directionOut(new Vec().set(1, 0, 0));
        boolean hasHeading = across.set(across.x, across.y, 0).normalize();
        cosine = hasHeading ? across.x : 1;
        sine = hasHeading ? across.y : 0;
        this.radius = radius + MARGIN;
    }

    /** Grows to take in the polygons of a tree. */
    void include(IndexedTree tree, Space space) {
        Vec point = new Vec();
        for (int corner = 0; corner < 8; corner++) {
            space.pointOut(0, tree.polygons().boxCorner(corner, point).scale(space.scale()));
            double along = (point.x - worldX) * cosine + (point.y - worldY) * sine;
            double ahead = (point.y - worldY) * cosine - (point.x - worldX) * sine;
            left = Math.min(left, along);
            right = Math.max(right, along);
            back = Math.min(back, ahead);
            front = Math.max(front, ahead);
        }
    }

    /** Whether it comes within a level distance of a point of the world. */
    boolean isNear(double x, double y, double distance) {
        double along = beyond((x - worldX) * cosine + (y - worldY) * sine, left, right);
        double ahead = beyond((y - worldY) * cosine - (x - worldX) * sine, back, front);
        return along * along + ahead * ahead <= (radius + distance) * (radius + distance);
    }

    private static double beyond(double value, double least, double most) {
        if (value < least) {
            return least - value;
        }
        return value > most ? value - most : 0;
    }
}

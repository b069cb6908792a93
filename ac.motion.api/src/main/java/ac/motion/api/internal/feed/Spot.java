package ac.motion.api.internal.feed;

import ac.motion.api.space.PositionView;

/**
 * Where a view or a subject is on the level, and where it was when it last looked round for who is near.
 *
 * <p>Testing every pair in every tick would cost too much. So each looks round only when it has gone a {@link #STRIDE}
 * from that anchor, and lists the pairs whose anchors are within range and two strides. No other pair can come within
 * range before one of the two looks round again. Molecular dynamics knows this as a Verlet list.
 */
class Spot {
    static final double STRIDE = 6;

    private double x;
    private double y;
    private double anchorX;
    private double anchorY;

    /** Returns whether that is anywhere else. */
    final boolean moveTo(PositionView position) {
        double toX = position.worldX();
        double toY = position.worldY();
        boolean moves = toX != x || toY != y;
        x = toX;
        y = toY;
        return moves;
    }

    final boolean hasStrayed() {
        return !isWithin(x - anchorX, y - anchorY, STRIDE);
    }

    final void dropAnchor() {
        anchorX = x;
        anchorY = y;
    }

    final boolean isWithin(Spot other, double range) {
        return isWithin(x - other.x, y - other.y, range);
    }

    /** Whether the two could come within range before either has strayed. */
    final boolean mayComeWithin(Spot other, double range) {
        return isWithin(anchorX - other.anchorX, anchorY - other.anchorY, range + 2 * STRIDE);
    }

    private static boolean isWithin(double dx, double dy, double range) {
        return dx * dx + dy * dy <= range * range;
    }
}

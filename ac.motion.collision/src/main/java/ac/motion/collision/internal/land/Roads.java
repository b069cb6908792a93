package ac.motion.collision.internal.land;

import ac.motion.api.asset.Landblock;

/** Where roads run, which scenery keeps off. Retail: {@code on_road}. */
final class Roads {
    private static final double HALF_WIDTH = 5;
    private static final int SW = 1;
    private static final int NW = 2;
    private static final int SE = 4;
    private static final int NE = 8;

    private Roads() {}

    /** Whether a road covers a point that lies inside a landblock. */
    static boolean cover(Landblock block, double x, double y) {
        int i = (int) (x / LandCell.SIDE);
        int j = (int) (y / LandCell.SIDE);
        int corners = 0;
        for (int corner = 0; corner < 4; corner++) {
            corners |= (block.terrain(i + (corner >> 1), j + (corner & 1)) & 3) != 0 ? 1 << corner : 0;
        }
        return distanceFromRoad(corners, x - LandCell.SIDE * i, y - LandCell.SIDE * j) < HALF_WIDTH;
    }

    private static double distanceFromRoad(int corners, double fromWest, double fromSouth) {
        double fromEast = LandCell.SIDE - fromWest;
        double fromNorth = LandCell.SIDE - fromSouth;
        return switch (corners) {
            case 0 -> Double.POSITIVE_INFINITY;
            case SW -> fromWest + fromSouth;
            case NW -> fromWest + fromNorth;
            case SE -> fromEast + fromSouth;
            case NE -> fromEast + fromNorth;
            case SW | NW -> fromWest;
            case SE | NE -> fromEast;
            case SW | SE -> fromSouth;
            case NW | NE -> fromNorth;
            case SW | NE -> Math.abs(fromWest - fromSouth);
            case NW | SE -> Math.abs(fromWest - fromNorth);
            case NW | SW | SE -> Math.min(fromWest, fromSouth);
            case SW | NW | NE -> Math.min(fromWest, fromNorth);
            case SW | SE | NE -> Math.min(fromEast, fromSouth);
            case NW | NE | SE -> Math.min(fromEast, fromNorth);
            default -> 0;
        };
    }
}

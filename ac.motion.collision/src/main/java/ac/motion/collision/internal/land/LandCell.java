package ac.motion.collision.internal.land;

import ac.motion.api.asset.Landblock;
import ac.motion.api.space.CellId;
import org.jspecify.annotations.Nullable;

/** A square of the outdoors: two triangles, their water, and perhaps a building. Points are in its landblock. */
public final class LandCell extends Cell {
    /** The length of a side, in metres. */
    public static final double SIDE = CellId.CELL_SIZE;

    private static final int ALL_CORNERS = 0xF;
    private static final double DEEP = 0.9;
    private static final double SHALLOW = 0.45;
    private static final double DAMP = 0.1;

    private final double west;
    private final double south;
    private final boolean cutToNorthEast;
    private final Facet southern;
    private final Facet northern;
    private final int wetCorners;
    private final boolean deepSea;
    private final @Nullable Shell building;

    LandCell(Landblock block, int i, int j, boolean deepSea, @Nullable Shell building) {
        super(idOf(block, i, j), block.restriction(idOf(block, i, j)));
        this.deepSea = deepSea;
        this.building = building;
        west = SIDE * i;
        south = SIDE * j;
        cutToNorthEast = isCutToNorthEast(8 * CellId.blockX(block.id()) + i, 8 * CellId.blockY(block.id()) + j);
        double sw = block.height(i, j);
        double se = block.height(i + 1, j);
        double nw = block.height(i, j + 1);
        double ne = block.height(i + 1, j + 1);
        double westRise = (nw - sw) / SIDE;
        double eastRise = (ne - se) / SIDE;
        southern = Facet.through(west, south, sw, (se - sw) / SIDE, cutToNorthEast ? eastRise : westRise);
        northern = Facet.through(west, south + SIDE, nw, (ne - nw) / SIDE, cutToNorthEast ? westRise : eastRise);
        int wet = 0;
        for (int corner = 0; corner < 4; corner++) {
            wet |= isWet(block, i + (corner >> 1), j + (corner & 1)) ? 1 << corner : 0;
        }
        wetCorners = wet;
    }

    static boolean isWet(Landblock block, int i, int j) {
        int type = (block.terrain(i, j) >> 2) & 31;
        return type >= 16 && type <= 20;
    }

    public double west() {
        return west;
    }

    public double south() {
        return south;
    }

    /** Whether the diagonal runs from the south-west corner, and not from the south-east one. */
    public boolean isCutToNorthEast() {
        return cutToNorthEast;
    }

    /** The triangle along the southern side. */
    public Facet southern() {
        return southern;
    }

    /** The triangle along the northern side. */
    public Facet northern() {
        return northern;
    }

    /** Whether a point is over or under the cell. A border belongs to both neighbours. */
    public boolean contains(double x, double y) {
        return contains(x, y, 0);
    }

    /** Whether a point is at least {@code inset} metres inside every border. */
    public boolean contains(double x, double y, double inset) {
        double u = x - west;
        double v = y - south;
        return u >= inset && u <= SIDE - inset && v >= inset && v <= SIDE - inset;
    }

    public Facet facetAt(double x, double y) {
        double u = x - west;
        double v = y - south;
        return (cutToNorthEast ? u >= v : u + v <= SIDE) ? southern : northern;
    }

    /** How far a body sinks into the ground at a point, in metres. */
    public double waterDepthAt(double x, double y) {
        if (wetCorners == 0) {
            return 0;
        }
        if (wetCorners == ALL_CORNERS) {
            return DEEP;
        }
        int nearest = (x - west >= SIDE / 2 ? 2 : 0) + (y - south >= SIDE / 2 ? 1 : 0);
        return (wetCorners & (1 << nearest)) != 0 ? SHALLOW : DAMP;
    }

    public boolean isWater() {
        return wetCorners != 0;
    }

    /** Whether the whole landblock is water, which only a missile may enter. */
    public boolean isDeepSea() {
        return deepSea;
    }

    public @Nullable Shell building() {
        return building;
    }

    private static int idOf(Landblock block, int i, int j) {
        return (block.id() & 0xFFFF0000) | (8 * i + j + 1);
    }

    private static boolean isCutToNorthEast(int x, int y) {
        return x * y * 0x0CCAC033 - x * 0x421BE3BD + y * 0x6C1AC587 - 0x519B8F25 < 0;
    }
}

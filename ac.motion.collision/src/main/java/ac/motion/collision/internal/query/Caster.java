package ac.motion.collision.internal.query;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.crowd.BodySearch;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.crowd.GridSearch;
import ac.motion.collision.internal.crowd.Occupant;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Cell;
import ac.motion.collision.internal.land.CellFinder;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.LandCell;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.land.Prop;
import ac.motion.collision.internal.land.Room;
import ac.motion.collision.internal.land.Shell;

/** Follows a cast from cell to cell, piece by piece, and tests each piece against all that its cells hold. */
final class Caster {
    /** The length of a piece in open country, in metres. */
    private static final double LONG_PIECE = 8;

    /** The length of a piece in or near a room, short enough to find the way through its portals. */
    private static final double SHORT_PIECE = 1;

    private final Landscape landscape;
    private final Crowd crowd;
    private final BodySearch search;
    private final CellList cells = new CellList();
    private final CellFinder finder;
    private final CastPath impact = new CastPath();
    private final TerrainCast terrain = new TerrainCast();
    private final TreeCast trees = new TreeCast();
    private final SolidCast solids = new SolidCast(trees);
    private final Ball[] around = {new Ball()};
    private final Vec point = new Vec();

    private int cell;
    private int entity;
    private boolean water;
    private double travelled;

    Caster(Landscape landscape, Crowd crowd) {
        this.landscape = landscape;
        this.crowd = crowd;
        search = new GridSearch(crowd);
        finder = new CellFinder(landscape, cells);
    }

    /** Sets the sphere down at a point of the cell that holds it. */
    void begin(int startCell, Vec start, double radius) {
        cell = startCell;
        impact.start.set(start);
        impact.radius = radius;
        travelled = 0;
        search.begin(null);
    }

    /** Moves the sphere along a unit direction. With {@code wading} it finds the ground below any water. */
    QueryAnswer cast(Vec direction, double length, QueryFilter filter, boolean wading) {
        while (travelled < length) {
            double piece = choosePiece(direction, length - travelled);
            impact.reset(1);
            for (int i = 0; i < cells.size(); i++) {
                Cell listed = landscape.cell(cells.id(i));
                if (listed != null) {
                    castAtFabric(listed, wading);
                    castAtObjects(listed, filter);
                }
            }
            int home = finder.home(cell, impact.centreAt(impact.share, point));
            if (home == CellId.NOWHERE && !impact.hit) {
                return QueryAnswer.NO_GEOMETRY;
            }
            home = home == CellId.NOWHERE ? cell : home;
            impact.start.set(point).add(Shift.x(cell, home), Shift.y(cell, home), 0);
            cell = home;
            travelled = Math.min(length, travelled + piece * impact.share);
            if (impact.hit) {
                return QueryAnswer.HIT;
            }
        }
        return QueryAnswer.CLEAR;
    }

    /** How far the latest cast got, in metres. */
    double travelled() {
        return travelled;
    }

    boolean hitFromBehind() {
        return impact.fromBehind;
    }

    /** Writes where the latest cast ended, and what it hit if anything. */
    void report(QueryAnswer answer, double headStart, QueryResult result) {
        result.set(answer, (float) Math.max(0, travelled - headStart));
        Vec end = impact.start;
        result.pose().setCell(cell).setOrigin((float) end.x, (float) end.y, (float) end.z);
        if (answer == QueryAnswer.HIT) {
            result.setSurface(impact.normal.x, impact.normal.y, impact.normal.z, entity, water);
        }
    }

    private double choosePiece(Vec direction, double rest) {
        if (!CellId.isInterior(cell) && rest > SHORT_PIECE) {
            double piece = findCells(direction, Math.min(rest, LONG_PIECE));
            if (!finder.reachesIndoors()) {
                return piece;
            }
        }
        return findCells(direction, Math.min(rest, SHORT_PIECE));
    }

    private double findCells(Vec direction, double piece) {
        impact.path.set(direction).scale(piece);
        impact.centreAt(0.5, around[0]);
        around[0].radius = piece / 2 + impact.radius + 2 * EPSILON;
        finder.find(cell, around, 1);
        return piece;
    }

    private void castAtFabric(Cell listed, boolean wading) {
        if (listed instanceof Room room) {
            note(trees.cast(room.tree(), room.space(), cell, impact), 0);
            return;
        }
        LandCell land = (LandCell) listed;
        CastPath ground = terrain.cast(land, cell, impact, wading);
        // Terrain runs through cellars, but is not there for anything that is inside one.
        if (ground != null && !isIndoors(impact.centreAt(ground.share, point))) {
            impact.record(ground.share, ground.normal.x, ground.normal.y, ground.normal.z);
            entity = 0;
            water = land.isWater();
        }
        Shell building = land.building();
        IndexedTree tree = building == null ? null : building.tree();
        if (building != null && tree != null) {
            note(trees.cast(tree, building.space(), cell, impact), 0);
        }
    }

    private boolean isIndoors(Vec centre) {
        return CellId.isInterior(finder.home(cell, centre));
    }

    private void castAtObjects(Cell listed, QueryFilter filter) {
        double x = around[0].x + Shift.x(cell, 0);
        double y = around[0].y + Shift.y(cell, 0);
        double reach = around[0].radius;
        for (Prop prop : landscape.props(listed)) {
            note(prop.isNear(x, y, reach) && solids.cast(prop, cell, impact), 0);
        }
        int index = search.next(listed, BodySearch.NONE, x, y, reach);
        while (index != BodySearch.NONE) {
            Occupant occupant = crowd.get(listed.bodies().handle(index));
            note(
                    filter.includes(occupant.body()) && solids.cast(occupant, cell, impact),
                    occupant.body().id());
            index = search.next(listed, index, x, y, reach);
        }
    }

    private void note(boolean hit, int hitEntity) {
        if (hit) {
            entity = hitEntity;
            water = false;
        }
    }
}

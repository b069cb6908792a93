package ac.motion.acceptance.routes;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.collision.Mover;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.util.Random;

/** A part of the fixture world from which places are drawn. A box may reach into the neighbouring landblocks. */
enum District {
    PROPS(0xA8B40001, 48, 92, 52, 164),
    BUILDING(0xA8B40001, 124, 140, 123, 141),
    DUNGEON(0x01AB0100, 2, 31.5f, -41.5f, -5),
    PLATEAU(0xA9B30001, -20, 212, 0, 212),
    SCENERY(0xB0B40001, 1, 191, 1, 191),
    HILLS_AND_EDGES(0xA9B40001, 150, 260, -40, 60);

    private final int cell;
    private final float west;
    private final float east;
    private final float south;
    private final float north;

    District(int cell, float west, float east, float south, float north) {
        this.cell = cell;
        this.west = west;
        this.east = east;
        this.south = south;
        this.north = north;
    }

    /** A place where the body can stand, on top of a prop or on the roof too. */
    Position draw(Random random, Queries queries, Mover body) {
        QueryResult found = new QueryResult();
        while (true) {
            float x = west + random.nextFloat() * (east - west);
            float y = south + random.nextFloat() * (north - south);
            Position above = CellId.isInterior(cell)
                    ? Position.of(cell, x, y, -2 + 7 * random.nextFloat(), 0)
                    : Fixtures.at(cell, x, y, this == BUILDING && random.nextInt(8) > 0 ? 22 : 100, 0);
            if (queries.groundBelow(above, 100, QueryFilter.NO_BODIES, found) != QueryAnswer.HIT) {
                continue;
            }
            found.pose().translate(0, 0, 0.01f);
            Position ground = Position.copyOf(found.pose());
            QueryAnswer room =
                    queries.findRoom(body.shape(), body.scale(), ground, false, QueryFilter.NO_BODIES, found);
            if (room == QueryAnswer.CLEAR && found.normal().z() >= 0.67) {
                found.pose().setHeading(360 * random.nextFloat());
                return Position.copyOf(found.pose());
            }
        }
    }
}

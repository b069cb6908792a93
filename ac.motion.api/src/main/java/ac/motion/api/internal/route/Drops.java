package ac.motion.api.internal.route;

import ac.motion.api.entity.Outcome;
import ac.motion.api.event.DropItem;
import ac.motion.api.event.Place;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.physics.Geometry;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;

/** Puts an item down where its holder could step to, so that it is never beyond a wall, a door or a ledge. */
public final class Drops {
    /** How many metres of floor are left between the two. */
    private static final float GAP = 0.4f;

    /** A floor is no more than this many metres under the feet of a body that stands on it. */
    private static final float FLOOR_DEPTH = 0.6f;

    /** The turns from straight ahead, in degrees, that are tried until the item has room. */
    private static final int[] TURNS = {0, 45, -45, 90, -90, 135, -135, 180};

    private final Roster roster;
    private final Geometry geometry;
    private final HostActions host;

    public Drops(Roster roster, Geometry geometry, HostActions host) {
        this.roster = roster;
        this.geometry = geometry;
        this.host = host;
    }

    Outcome drop(Body item, DropItem drop) {
        Body holder = roster.find(drop.holder());
        if (holder == null || !holder.isPlaced() || holder.equals(item)) {
            return Outcome.REFUSED;
        }
        Outcome outcome = Outcome.NO_ROOM;
        for (int i = 0; i < TURNS.length && outcome == Outcome.NO_ROOM; i++) {
            Position spot = stepFrom(holder, TURNS[i], holder.radius() + item.radius() + GAP);
            if (!holder.isOnGround() || !isOverAnEdge(spot)) {
                outcome = host.place(
                        item, Place.builder(item.id(), spot).slide(false).build());
            }
        }
        return outcome;
    }

    /** A body can stand further out on a ledge than a small item can lie. */
    private boolean isOverAnEdge(Position spot) {
        Pose above = new Pose().set(spot);
        above.translate(0, 0, FLOOR_DEPTH);
        QueryResult floor = new QueryResult();
        geometry.ask(queries -> queries.groundBelow(above, 2 * FLOOR_DEPTH, QueryFilter.SOLID_OBJECTS, floor));
        return floor.answer() == QueryAnswer.CLEAR;
    }

    private Position stepFrom(Body holder, int turn, float metres) {
        float heading = holder.position().heading();
        Pose spot = new Pose().set(holder.position());
        spot.setHeading(heading + turn).translateInOwnAxes(0, metres, 0);
        WalkResult step = new WalkResult();
        geometry.ask(queries ->
                queries.walkStraight(holder.obstacle(), holder.position(), spot, 0, QueryFilter.SOLID_OBJECTS, step));
        if (step.outcome() != WalkOutcome.NO_GEOMETRY) {
            spot.set(step.pose());
        }
        spot.setHeading(heading);
        return Position.copyOf(spot);
    }
}

package ac.motion.nav;

import ac.motion.api.query.Obstruction;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.RouteContext;
import ac.motion.nav.TriedLeg.Clearance;
import org.joml.Vector3f;

/**
 * Tries legs, and remembers what came of them. This is all that a world learns of its ground. A leg is remembered under
 * everything that its trial depends on, so an answer is the same whether it was remembered or not.
 */
final class Legs {
    /** The room that a route leaves beside the body where it can, in metres. */
    private static final float MARGIN = 0.12f;

    private static final float GROUND_MARGIN = 0.1f;

    /** A third of the shortest stride of a trial walk, in metres. */
    private static final float HEAD_START = 0.027f;

    /** At about 170 bytes each. */
    private static final int MOST_LEGS = 100_000;

    /** A body that finds no room tries this many metres up, since a foothold may be a hair inside a slope. */
    private static final float LIFT = 0.03f;

    private static final int MOST_PHYSIQUES = 256;
    private static final float TOLERANCE = 0.01f;

    /** Heights are rounded up to this, so that walks which come to one point from different sides end on one spot. */
    private static final float HEIGHT_GRAIN = 1f / 128;

    private final RouteContext world;
    private final RecentlyUsed<Question, TriedLeg> known = new RecentlyUsed<>(MOST_LEGS, this::tryOut);
    private final RecentlyUsed<Physique, Physique> widened =
            new RecentlyUsed<>(MOST_PHYSIQUES, body -> body.widenedBy(MARGIN));
    private final Pose start = new Pose();
    private final Pose lifted = new Pose();
    private final Pose goal = new Pose();
    private final WalkResult walked = new WalkResult();

    Legs(RouteContext world) {
        this.world = world;
    }

    /** Walks straight from a spot to whatever ground is at x and y. */
    TriedLeg walk(Physique body, Foothold from, double x, double y) {
        from.locate((from.x() + x) / 2, (from.y() + y) / 2, from.z(), start);
        long barriers = world.barriersNear(start, (float) from.levelDistanceTo(x, y) / 2 + body.girth() + MARGIN);
        Question question = new Question(body, from, x, y, barriers);
        // The host may change its mind about a player at any time, and tells nobody.
        return body.mayBeBarred() ? tryOut(question) : known.get(question);
    }

    /** Whether nothing but one entity is between two spots, at a height over each. */
    boolean canSee(Foothold from, Foothold to, float height, int entity) {
        Vector3f path = new Vector3f((float) (to.x() - from.x()), (float) (to.y() - from.y()), to.z() - from.z());
        QueryResult hit = new QueryResult();
        from.locate(from.x(), from.y(), from.z() + height, start);
        return world.queries().ray(start, path, world.barriers(), hit) == QueryAnswer.CLEAR
                || (entity != 0 && hit.entityId() == entity);
    }

    private TriedLeg tryOut(Question question) {
        Foothold from = question.from();
        from.locate(from.x(), from.y(), from.z(), start);
        from.locate(question.x(), question.y(), from.z(), goal);
        if (!getsThere(question.body())) {
            Foothold stop = walked.outcome() == WalkOutcome.BLOCKED ? Foothold.of(walked.pose()) : from;
            return new TriedLeg(
                    Clearance.BLOCKED,
                    stop,
                    walked.distance(),
                    walked.entityId(),
                    Angles.heading(walked.normal().x(), walked.normal().y()));
        }
        float height = (float) Math.ceil(walked.pose().z() / HEIGHT_GRAIN) * HEIGHT_GRAIN;
        Foothold end = new Foothold(walked.pose().cell(), question.x(), question.y(), height);
        float length = walked.distance();
        return new TriedLeg(clearanceOf(question), end, length);
    }

    /** Terrain meets only the point under a body's foot, so a stouter body tells nothing of it. Walks to each side do. They are also out of step with the first, which shows up a step that only a lucky stride gets up. */
    private Clearance clearanceOf(Question question) {
        if (!getsThere(widened.get(question.body()))) {
            return Clearance.TIGHT;
        }
        boolean firm = question.from().isIndoors()
                || (getsThereAside(question, GROUND_MARGIN, HEAD_START)
                        && getsThereAside(question, -GROUND_MARGIN, 2 * HEAD_START));
        return firm ? Clearance.ROOMY : Clearance.PRECARIOUS;
    }

    private boolean getsThereAside(Question question, double metres, double headStart) {
        Foothold from = question.from();
        double share = metres / Math.max(TOLERANCE, from.levelDistanceTo(question.x(), question.y()));
        double east = (question.y() - from.y()) * share;
        double north = (from.x() - question.x()) * share;
        double ahead = headStart / metres;
        from.locate(from.x() + east - north * ahead, from.y() + north + east * ahead, from.z(), start);
        from.locate(question.x() + east, question.y() + north, from.z(), goal);
        // A start that is sunk into a prop, or is past the end of the known land, says nothing of the slope.
        return getsThere(question.body())
                || walked.outcome() == WalkOutcome.NO_ROOM
                || walked.outcome() == WalkOutcome.NO_GEOMETRY;
    }

    private boolean getsThere(Physique body) {
        WalkOutcome outcome = world.queries().walkStraight(body, start, goal, TOLERANCE, world.barriers(), walked);
        if (outcome == WalkOutcome.NO_ROOM) {
            lifted.set(start).translate(0, 0, LIFT);
            outcome = world.queries().walkStraight(body, lifted, goal, TOLERANCE, world.barriers(), walked);
        }
        return (outcome == WalkOutcome.ARRIVED || outcome == WalkOutcome.OTHER_LEVEL)
                && walked.obstruction() == Obstruction.NONE;
    }

    private record Question(Physique body, Foothold from, double x, double y, long barriers) {}
}

package ac.motion.api.internal.navigate;

import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.RouteSearch;
import ac.motion.api.state.StateHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One body's search for a route, and what that search took for granted, so as to know when to search again. */
final class Plan {
    /** Barriers matter up to this many metres outside a route, and further where the goal was out of reach. */
    private static final double SURROUNDINGS = 10;

    private static final double SURROUNDINGS_WITHOUT_WAY = 100;

    /** The barriers are looked at this often, in seconds. */
    private static final double BARRIER_INTERVAL = 0.25;

    private final Pose from = new Pose();
    private final Pose goal = new Pose();
    private @Nullable RouteRequest request;
    private @Nullable RouteSearch search;
    private @Nullable Route answer;
    private boolean failed;
    private int workDone;
    private double range;
    private long barriers;
    private double lastLook;

    private void clear() {
        request = null;
        search = null;
        answer = null;
        failed = false;
        range = 0;
        barriers = 0;
        lastLook = 0;
    }

    /** Asks for a route. The search itself waits for its turn, before the next tick. */
    void ask(RouteRequest wanted) {
        clear();
        request = wanted;
        from.set(wanted.from());
        goal.set(wanted.to());
    }

    /** Takes the straight line for the answer, with no search. A barrier that comes to stand on it is found by running into it. */
    void goStraight(RouteRequest wanted) {
        ask(wanted);
        request = null;
        answer = Route.found(List.of(wanted.from(), wanted.to()));
    }

    /** Takes note that the route finder has thrown. */
    void fail() {
        clear();
        failed = true;
    }

    boolean hasFailed() {
        return failed;
    }

    boolean isPending() {
        return request != null || search != null || answer != null;
    }

    boolean needsWork() {
        return request != null || search != null;
    }

    /** The work of the latest {@link #advance}. */
    int workDone() {
        return workDone;
    }

    void advance(Navigation navigation, int work) {
        workDone = 0;
        if (request != null) {
            search = navigation.search(request);
            request = null;
            watchBarriers(navigation, Levels.distance(from, goal) / 2 + SURROUNDINGS_WITHOUT_WAY);
        }
        if (search == null) {
            return;
        }
        workDone = search.advance(work);
        answer = search.route();
        if (answer != null) {
            search = null;
            // If something changed in mid-search, the old fingerprint stays, and the next look finds it out of date.
            if (answer.status() == Route.Status.FOUND && barriers == barriersNow(navigation)) {
                watchBarriers(navigation, answer.length() / 2 + SURROUNDINGS);
            }
        }
    }

    /** Gives a newly found route, once. */
    @Nullable
    Route takeAnswer() {
        Route taken = answer;
        answer = null;
        return taken;
    }

    /** How far the goal has moved since the route was asked for, in metres. */
    double driftOf(PositionView presentGoal) {
        return goal.distanceTo(presentGoal);
    }

    boolean haveBarriersChanged(Navigation navigation, double now) {
        if (range == 0 || now - lastLook < BARRIER_INTERVAL) {
            return false;
        }
        lastLook = now;
        return barriers != barriersNow(navigation);
    }

    void set(Plan other) {
        from.set(other.from);
        goal.set(other.goal);
        request = other.request;
        search = other.search == null ? null : other.search.copy();
        answer = other.answer;
        failed = other.failed;
        range = other.range;
        barriers = other.barriers;
        lastLook = other.lastLook;
    }

    void hash(StateHash hash) {
        hash.add(from)
                .add(goal)
                .add(request != null)
                .add(failed)
                .add(range)
                .add(barriers)
                .add(lastLook);
        if (search != null) {
            search.hash(hash);
        }
        if (answer != null) {
            answer.hash(hash);
        }
    }

    private void watchBarriers(Navigation navigation, double metres) {
        range = metres;
        barriers = barriersNow(navigation);
    }

    private long barriersNow(Navigation navigation) {
        return navigation.terrain.barriers.near(
                (from.worldX() + goal.worldX()) / 2, (from.worldY() + goal.worldY()) / 2, range);
    }
}

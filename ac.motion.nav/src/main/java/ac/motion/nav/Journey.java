package ac.motion.nav;

import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.state.StateHash;

/** One body's request, and the count of the work that has gone into it. Every trial walk of a search goes through here. */
final class Journey {
    /** The work of a metre's walk outdoors, where the sweep has a short cut. Indoors it is 1. */
    private static final double OUTDOOR_WORK = 0.125;

    /** A walk that ends this far over or under its goal, in metres, is still on the goal's floor. */
    private static final float SAME_FLOOR = 0.3f;

    final Physique body;
    final Foothold start;
    final Foothold goal;
    final float reach;
    private final int target;
    private final Legs legs;
    private int work;

    Journey(RouteRequest request, Legs legs) {
        body = Physique.of(request.walker());
        start = Foothold.of(request.from());
        goal = Foothold.of(request.to());
        reach = request.reach();
        target = request.target();
        this.legs = legs;
    }

    Journey(Journey other) {
        body = other.body;
        start = other.start;
        goal = other.goal;
        reach = other.reach;
        target = other.target;
        legs = other.legs;
        work = other.work;
    }

    int work() {
        return work;
    }

    /** Counts a step of a search that made no trial. */
    void countStep() {
        work++;
    }

    TriedLeg walk(Foothold from, double x, double y) {
        TriedLeg leg = legs.walk(body, from, x, y);
        work += 1 + (int) (leg.length() * (from.isIndoors() ? 1 : OUTDOOR_WORK));
        return leg;
    }

    /** Whether a leg toward the goal has got the body there, or near enough. */
    boolean isEndedBy(TriedLeg leg) {
        double distance = leg.end().distanceTo(goal);
        return (leg.isWalkable() && distance <= SAME_FLOOR)
                || (distance <= reach && legs.canSee(leg.end(), goal, body.eyeHeight(), target));
    }

    void hash(StateHash hash) {
        hash.add(start.toPosition())
                .add(goal.toPosition())
                .add(reach)
                .add(target)
                .add(work);
    }
}

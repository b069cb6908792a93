package ac.motion.nav;

import ac.motion.api.state.StateHash;
import ac.motion.nav.Lead.Kind;
import ac.motion.nav.TriedLeg.Clearance;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An A* search that proves a leg only when it is the most promising thing left to try.
 *
 * <p>It tries long legs first: indoors from doorway to doorway, and outdoors on a coarse lattice. Where a leg fails, it
 * looks around on a lattice that is twice as fine. So the work goes to the edges of whatever is in the way.
 */
final class Exploration {
    /** A search that has done this much work settles for the nearest place that it has got to. */
    private static final int MOST_WORK = 200_000;

    /** Outdoors, no route is tried that is longer than twice the straight line plus this, in metres. */
    private static final double LONGEST_DETOUR = 600;

    /** What a tight leg counts for, in metres, on top of its length. */
    private static final double TIGHTNESS = 1;

    /** Puts a lead behind all the ordinary ones. */
    private static final double LAST_RESORT = 100_000;

    /** A walk through a doorway goes this many metres beyond it, so as to end in the next cell. */
    private static final double THRESHOLD = 0.0625;

    /** The gap between a doorway and a body on its porch, in metres. */
    private static final double PORCH_DEPTH = 0.75;

    /** From outdoors, a building's doorways are tried from at least this far, in metres. */
    private static final double DOORWAY_RANGE = 6;

    /** Of two places that are about as near to the goal, the nearer to the start is better, by this share of the way. */
    private static final double WEARINESS = 0.02;

    private final Journey journey;
    private final Doorways doorways;
    private final PriorityQueue<Lead> leads;
    private final Visited visited;
    private final Set<Look> looks;
    private int serial;
    private Visit best;
    private boolean found;
    private int barrier;

    Exploration(Journey journey, Doorways doorways) {
        this.journey = journey;
        this.doorways = doorways;
        leads = new PriorityQueue<>();
        visited = new Visited();
        looks = new HashSet<>();
        Foothold start = journey.start;
        double spacing = Lattice.usualSpacing(start, start.distanceTo(journey.goal));
        best = new Visit(new TriedLeg(Clearance.ROOMY, start, 0, 0), null, 0, spacing, null);
        add(Kind.GO_ON, best, lengthVia(best));
    }

    Exploration(Exploration other) {
        journey = new Journey(other.journey);
        doorways = other.doorways;
        leads = new PriorityQueue<>(other.leads);
        visited = new Visited(other.visited);
        looks = new HashSet<>(other.looks);
        serial = other.serial;
        best = other.best;
        found = other.found;
        barrier = other.barrier;
    }

    Journey journey() {
        return journey;
    }

    boolean isOver() {
        return found || leads.isEmpty() || journey.work() >= MOST_WORK;
    }

    boolean hasFound() {
        return found;
    }

    /** The way to the goal, or else to the nearest place so far. */
    List<TriedLeg> way() {
        return best.way();
    }

    /** The first entity that was in the way, or 0. */
    int barrier() {
        return barrier;
    }

    void hash(StateHash hash) {
        journey.hash(hash);
        hash.add(serial)
                .add(leads.size())
                .add(best.spot().toPosition())
                .add(found)
                .add(barrier);
    }

    /** Follows up the most promising lead. */
    void step() {
        Lead lead = leads.remove();
        if (isStale(lead)) {
            return;
        }
        switch (lead.kind()) {
            case GOAL -> walkToGoal(lead);
            case DOORWAY, PORCH, POINT -> walk(lead);
            case LOOK_AROUND -> lookAround(lead);
            case GO_ON -> goOnFrom(lead.from());
            case FINISH -> {
                best = lead.from();
                found = true;
            }
        }
    }

    private boolean isStale(Lead lead) {
        float z = lead.from().spot().z();
        boolean toPoint = lead.kind() == Kind.POINT || lead.kind() == Kind.PORCH;
        return (lead.doorway() != null && visited.hasDoorway(lead.doorway(), z))
                || (toPoint && visited.hasPoint(lead.x(), lead.y(), z));
    }

    private void walkToGoal(Lead lead) {
        TriedLeg leg = journey.walk(lead.from().spot(), lead.x(), lead.y());
        if (journey.isEndedBy(leg)) {
            Visit end = new Visit(leg, lead.from(), costAfter(lead, leg), lead.spacing(), null);
            add(Kind.FINISH, end, leg.clearance() == Clearance.ROOMY ? 0 : lengthVia(end));
        }
        if (leg.clearance() != Clearance.ROOMY || !journey.isEndedBy(leg)) {
            lookCloser(lead, leg);
        }
    }

    private void walk(Lead lead) {
        Foothold from = lead.from().spot();
        TriedLeg leg = journey.walk(from, lead.x(), lead.y());
        boolean toDoorway = lead.kind() == Kind.DOORWAY;
        if (leg.isWalkable()) {
            double cost = costAfter(lead, leg);
            double usual = Lattice.usualSpacing(leg.end(), cost + leg.end().distanceTo(journey.goal));
            Visit visit = new Visit(
                    leg, lead.from(), cost, Math.min(usual, 2 * lead.spacing()), toDoorway ? lead.doorway() : null);
            if (leg.clearance() == Clearance.ROOMY) {
                goOnFrom(visit);
            } else {
                add(Kind.GO_ON, visit, lengthVia(visit));
            }
        }
        if (leg.clearance() != Clearance.ROOMY || (toDoorway && leg.end().cell() == from.cell())) {
            lookCloser(lead, leg);
        }
    }

    private void goOnFrom(Visit visit) {
        Foothold at = visit.spot();
        noteCrossing(visit);
        if (!visited.add(at)) {
            return;
        }
        if (remoteness(visit) < remoteness(best)) {
            best = visit;
        }
        Foothold goal = journey.goal;
        if (visit.previous == null || isInRange(visit, goal)) {
            add(Kind.GOAL, visit, goal.x(), goal.y(), visit.spacing, null);
        }
        for (Doorway doorway : doorways.from(at)) {
            if (at.isIndoors() || at.levelDistanceTo(doorway.x(), doorway.y()) <= DOORWAY_RANGE + visit.spacing) {
                add(Kind.DOORWAY, visit, doorway.xAt(THRESHOLD), doorway.yAt(THRESHOLD), visit.spacing, doorway);
            }
        }
        // A room may have parts that are reached by other ways than the middles of its doorways.
        addLook(visit, visit.spacing, null, at.isIndoors() ? LAST_RESORT : 0);
    }

    private boolean isInRange(Visit visit, Foothold goal) {
        Foothold at = visit.spot();
        return (at.isIndoors() && at.cell() == goal.cell()) || at.distanceTo(goal) <= 2 * visit.spacing + journey.reach;
    }

    private void noteCrossing(Visit visit) {
        Foothold at = visit.spot();
        Foothold before = visit.previous == null ? at : visit.previous.spot();
        if (before.cell() != at.cell() && visit.doorway != null) {
            visited.addDoorway(visit.doorway.id(), at.z());
        } else if (before.cell() != at.cell() && before.isIndoors() && at.isIndoors()) {
            visited.addDoorway(Doorway.between(before.cell(), at.cell()), at.z());
        }
    }

    /** Makes other leads out of one that failed, or was tight. */
    private void lookCloser(Lead lead, TriedLeg leg) {
        Visit from = lead.from();
        boolean indoors = from.spot().isIndoors();
        barrier = barrier == 0 ? leg.barrier() : barrier;
        if (lead.kind() == Kind.POINT) {
            // Indoors, the finer looks of the last resort must not come before the coarser ones of other rooms.
            boolean aimless = indoors && lead.doorway() == null && from.spot().cell() != journey.goal.cell();
            addLook(from, lead.spacing() / 2, lead.doorway(), aimless ? LAST_RESORT : 0);
        } else if (lead.kind() != Kind.PORCH) {
            double depth = journey.body.girth() + PORCH_DEPTH;
            Doorway ahead = lead.doorway();
            if (ahead != null) {
                add(Kind.PORCH, from, ahead.xAt(-depth), ahead.yAt(-depth), from.spacing, ahead);
            }
            if (from.doorway != null) {
                add(Kind.PORCH, from, from.doorway.xAt(depth), from.doorway.yAt(depth), from.spacing, ahead);
            }
            if (indoors) {
                addLook(from, from.spacing, ahead, 0);
            }
        }
    }

    private void lookAround(Lead lead) {
        Visit from = lead.from();
        if (!looks.add(new Look(from, lead.spacing(), lead.doorway()))) {
            return;
        }
        journey.countStep();
        for (int east = -1; east <= 1; east++) {
            for (int north = -1; north <= 1; north++) {
                double x = Lattice.line(from.spot().x(), lead.spacing(), east);
                double y = Lattice.line(from.spot().y(), lead.spacing(), north);
                add(Kind.POINT, from, x, y, lead.spacing(), lead.doorway());
            }
        }
    }

    private void addLook(Visit from, double spacing, @Nullable Doorway doorway, double delay) {
        if (spacing >= Lattice.FINEST) {
            Foothold at = from.spot();
            double length = from.cost + distanceLeft(at.x(), at.y(), at.z(), doorway);
            double promise = length + Lattice.reluctance(at, spacing, length) + delay;
            leads.add(new Lead(promise, serial++, Kind.LOOK_AROUND, from, at.x(), at.y(), spacing, doorway));
        }
    }

    private void add(Kind kind, Visit from, double x, double y, double spacing, @Nullable Doorway doorway) {
        Foothold at = from.spot();
        double length = from.cost + at.levelDistanceTo(x, y) + distanceLeft(x, y, at.z(), doorway);
        Lead lead = new Lead(length, serial++, kind, from, x, y, spacing, doorway);
        boolean tooLong = !at.isIndoors() && length > 2 * journey.start.distanceTo(journey.goal) + LONGEST_DETOUR;
        if (!tooLong && !isStale(lead)) {
            leads.add(lead);
        }
    }

    private void add(Kind kind, Visit visit, double promise) {
        leads.add(new Lead(promise, serial++, kind, visit, 0, 0, 0, null));
    }

    /** The straight distance from a point to the goal, by way of a doorway if there is one. */
    private double distanceLeft(double x, double y, float z, @Nullable Doorway via) {
        if (via == null) {
            return journey.goal.distanceTo(x, y, z);
        }
        double toDoorway = Math.sqrt((via.x() - x) * (via.x() - x) + (via.y() - y) * (via.y() - y));
        return toDoorway + journey.goal.distanceTo(via.x(), via.y(), z);
    }

    private double lengthVia(Visit visit) {
        return visit.cost + visit.spot().distanceTo(journey.goal);
    }

    private double remoteness(Visit visit) {
        return visit.spot().distanceTo(journey.goal) + WEARINESS * visit.cost;
    }

    private static double costAfter(Lead lead, TriedLeg leg) {
        return lead.from().cost + leg.length() + (leg.clearance() == Clearance.ROOMY ? 0 : TIGHTNESS);
    }

    private record Look(
            Visit from, double spacing, @Nullable Doorway doorway) {}
}

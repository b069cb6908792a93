package ac.motion.nav;

import ac.motion.api.state.StateHash;
import ac.motion.nav.Lead.Kind;
import ac.motion.nav.TriedLeg.Clearance;
import java.util.HashSet;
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
    private static final int MOST_WORK = 300_000;

    /** Outdoors, no route is tried that is longer than twice the straight line plus this, in metres. */
    private static final double LONGEST_DETOUR = 600;

    /** What a tight leg counts for, in metres, on top of its length. */
    private static final double TIGHTNESS = 1;

    /** The same for a precarious leg, on which a body may be held up for seconds, or fall. */
    private static final double PRECARIOUSNESS = 100;

    /** Puts a lead behind all the ordinary ones. */
    private static final double LAST_RESORT = 100_000;

    /** A look of the last resort is taken within so many of its own spacings of the start or the goal. */
    private static final double LAST_RESORT_RANGE = 15;

    /** Toward the longest detour, a fine look's reluctance counts so many times. The far country is seen only coarsely. */
    private static final double FAINT_HOPE = 8;

    /** A walk through a doorway goes this many metres beyond it, so as to end in the next cell. */
    private static final double THRESHOLD = 0.0625;

    /** The gap between a doorway and a body on its porch, in metres. */
    private static final double PORCH_DEPTH = 0.75;

    /** From outdoors, a building's doorways are tried from at least this far, in metres. */
    private static final double DOORWAY_RANGE = 6;

    /** Between two rooms the way that is left counts for this much more than the straight line, which it seldom is. */
    private static final double EAGERNESS_INDOORS = 1.4;

    private final Journey journey;
    private final double eagerness;
    private final Doorways doorways;
    private final PriorityQueue<Lead> leads;
    private final Visited visited;
    private final Set<Look> looks;
    private final SecondBest secondBest;
    private int serial;
    private @Nullable Visit arrival;

    Exploration(Journey journey, Doorways doorways) {
        this.journey = journey;
        this.doorways = doorways;
        eagerness = journey.start.isIndoors() && journey.goal.isIndoors() ? EAGERNESS_INDOORS : 1;
        leads = new PriorityQueue<>();
        visited = new Visited();
        looks = new HashSet<>();
        Foothold start = journey.start;
        double spacing = Lattice.usualSpacing(start, start.distanceTo(journey.goal));
        Visit first = new Visit(new TriedLeg(Clearance.ROOMY, start, 0), null, 0, spacing, null);
        secondBest = new SecondBest(first, journey.goal);
        add(Kind.GO_ON, first, lengthVia(first));
    }

    Exploration(Exploration other) {
        journey = new Journey(other.journey);
        doorways = other.doorways;
        eagerness = other.eagerness;
        leads = new PriorityQueue<>(other.leads);
        visited = new Visited(other.visited);
        looks = new HashSet<>(other.looks);
        serial = other.serial;
        secondBest = new SecondBest(other.secondBest);
        arrival = other.arrival;
    }

    Journey journey() {
        return journey;
    }

    boolean isOver() {
        return hasFound() || leads.isEmpty() || journey.work() >= MOST_WORK;
    }

    boolean hasFound() {
        return arrival != null;
    }

    /** The end of the way to the goal, or else the second best. */
    Visit end() {
        return arrival != null ? arrival : secondBest.choose(this::isStale);
    }

    void hash(StateHash hash) {
        journey.hash(hash);
        hash.add(serial).add(leads.size()).add(hasFound());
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
            case FINISH -> arrival = lead.from();
        }
    }

    private boolean isStale(Lead lead) {
        float z = lead.from().foothold().z();
        boolean toPoint = lead.kind() == Kind.POINT || lead.kind() == Kind.PORCH;
        return (lead.doorway() != null && visited.hasDoorway(lead.doorway(), z))
                || (toPoint && visited.hasPoint(lead.x(), lead.y(), z));
    }

    private void walkToGoal(Lead lead) {
        TriedLeg leg = journey.walk(lead.from().foothold(), lead.x(), lead.y());
        if (journey.isEndedBy(leg)) {
            TriedLeg last = leg.isWalkable() ? leg : leg.upToItsStop();
            Visit end = new Visit(last, lead.from(), costAfter(lead, leg), lead.spacing(), null);
            add(Kind.FINISH, end, leg.clearance() == Clearance.ROOMY ? 0 : lengthVia(end));
        }
        if (leg.clearance() != Clearance.ROOMY || !journey.isEndedBy(leg)) {
            lookCloser(lead, leg);
        }
    }

    private void walk(Lead lead) {
        Foothold from = lead.from().foothold();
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
        Foothold at = visit.foothold();
        noteCrossing(visit);
        if (!visited.add(at)) {
            return;
        }
        secondBest.noteVisit(visit);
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
        Foothold at = visit.foothold();
        return (at.isIndoors() && at.cell() == goal.cell()) || at.distanceTo(goal) <= 2 * visit.spacing + journey.reach;
    }

    private void noteCrossing(Visit visit) {
        Foothold at = visit.foothold();
        Foothold before = visit.previous == null ? at : visit.previous.foothold();
        if (before.cell() != at.cell() && visit.doorway != null) {
            visited.addDoorway(visit.doorway.id(), at.z());
        } else if (before.cell() != at.cell() && before.isIndoors() && at.isIndoors()) {
            visited.addDoorway(Doorway.between(before.cell(), at.cell()), at.z());
        }
    }

    /** Makes other leads out of one that failed, or was tight. */
    private void lookCloser(Lead lead, TriedLeg leg) {
        Visit from = lead.from();
        boolean indoors = from.foothold().isIndoors();
        secondBest.noteFailure(lead, leg);
        if (lead.kind() == Kind.POINT) {
            // Indoors, the finer looks of the last resort must not come before the coarser ones of other rooms.
            boolean aimless =
                    indoors && lead.doorway() == null && from.foothold().cell() != journey.goal.cell();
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
                double x = Lattice.line(from.foothold().x(), lead.spacing(), east);
                double y = Lattice.line(from.foothold().y(), lead.spacing(), north);
                add(Kind.POINT, from, x, y, lead.spacing(), lead.doorway());
            }
        }
    }

    private void addLook(Visit from, double spacing, @Nullable Doorway doorway, double delay) {
        Foothold at = from.foothold();
        double length = from.cost + distanceLeft(at.x(), at.y(), at.z(), doorway);
        double reluctance = Lattice.reluctance(at, spacing, length);
        double toEnd = Math.min(at.distanceTo(journey.start), at.distanceTo(journey.goal));
        double toAim = doorway == null ? toEnd : Math.min(toEnd, at.levelDistanceTo(doorway.x(), doorway.y()));
        boolean tooFar = at.isIndoors()
                ? delay > 0 && toEnd > LAST_RESORT_RANGE * spacing
                : isTooLong(length + FAINT_HOPE * reluctance);
        if (spacing >= Lattice.finestAt(toAim) && !tooFar) {
            leads.add(new Lead(
                    length + reluctance + delay, serial++, Kind.LOOK_AROUND, from, at.x(), at.y(), spacing, doorway));
        }
    }

    private void add(Kind kind, Visit from, double x, double y, double spacing, @Nullable Doorway doorway) {
        Foothold at = from.foothold();
        double length = from.cost + at.levelDistanceTo(x, y) + distanceLeft(x, y, at.z(), doorway);
        Lead lead = new Lead(length, serial++, kind, from, x, y, spacing, doorway);
        if ((at.isIndoors() || !isTooLong(length)) && !isStale(lead)) {
            leads.add(lead);
        }
    }

    private void add(Kind kind, Visit visit, double promise) {
        leads.add(new Lead(promise, serial++, kind, visit, 0, 0, 0, null));
    }

    private boolean isTooLong(double length) {
        return length > 2 * journey.start.distanceTo(journey.goal) + LONGEST_DETOUR;
    }

    /** The straight distance from a point to the goal, by way of a doorway if there is one. */
    private double distanceLeft(double x, double y, float z, @Nullable Doorway via) {
        if (via == null) {
            return eagerness * journey.goal.distanceTo(x, y, z);
        }
        double toDoorway = Math.sqrt((via.x() - x) * (via.x() - x) + (via.y() - y) * (via.y() - y));
        return toDoorway + eagerness * journey.goal.distanceTo(via.x(), via.y(), z);
    }

    private double lengthVia(Visit visit) {
        return visit.cost + eagerness * visit.foothold().distanceTo(journey.goal);
    }

    private static double costAfter(Lead lead, TriedLeg leg) {
        double risk = switch (leg.clearance()) {
            case PRECARIOUS -> PRECARIOUSNESS;
            case TIGHT -> TIGHTNESS;
            default -> 0;
        };
        // A way that starts on an edge has to leave it somehow.
        return lead.from().cost + leg.length() + (lead.from().previous == null ? Math.min(risk, TIGHTNESS) : risk);
    }

    private record Look(
            Visit from, double spacing, @Nullable Doorway doorway) {}
}

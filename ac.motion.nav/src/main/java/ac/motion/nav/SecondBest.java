package ac.motion.nav;

import ac.motion.api.space.Angles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Where to go if the goal cannot be reached: to a closed door that bars the way, or else as near as can be. */
final class SecondBest {
    /** Of two places that are about as near to the goal, the nearer to the start is better, by this share of the way. */
    private static final double WEARINESS = 0.02;

    /** A leg that was to end this many metres past where it was stopped was going beyond the barrier, and not into it. */
    private static final double BEYOND = 1.5;

    /** A barrier that has been met on two sides this many degrees apart has been got round. */
    private static final float OTHER_SIDE = 135;

    private final Foothold goal;
    private final List<Impasse> impasses;
    private Visit nearest;

    SecondBest(Visit start, Foothold goal) {
        this.goal = goal;
        impasses = new ArrayList<>();
        nearest = start;
    }

    SecondBest(SecondBest other) {
        goal = other.goal;
        impasses = new ArrayList<>(other.impasses);
        nearest = other.nearest;
    }

    void noteVisit(Visit visit) {
        if (remoteness(visit) < remoteness(nearest)) {
            nearest = visit;
        }
    }

    void noteFailure(Lead lead, TriedLeg leg) {
        boolean goesBeyond = lead.kind() == Lead.Kind.DOORWAY || leg.end().levelDistanceTo(lead.x(), lead.y()) > BEYOND;
        if (leg.barrier() != 0) {

            impasses.add(new Impasse(
                    lead,
                    goesBeyond,
                    new Visit(leg.upToItsStop(), lead.from(), lead.from().cost + leg.length(), 0, null)));
        }
    }

    /** The place, whose last leg names the barrier if there is one. A barrier that the search got round does not count. */
    Visit choose(Predicate<Lead> gotThereAnyway) {
        Map<Integer, Float> firstSides = new HashMap<>();
        Set<Integer> passed = new HashSet<>();
        for (Impasse impasse : impasses) {
            TriedLeg leg = impasse.stop().leg;
            float first = firstSides.computeIfAbsent(leg.barrier(), barrier -> leg.barrierSide());
            if (Math.abs(Angles.turn(first, leg.barrierSide())) > OTHER_SIDE) {
                passed.add(leg.barrier());
            }
        }
        return impasses.stream()
                .filter(impasse -> impasse.goesBeyond() && !gotThereAnyway.test(impasse.lead()))
                .map(Impasse::stop)
                .filter(stop -> !passed.contains(stop.leg.barrier()))
                .min(Comparator.comparingDouble(this::remoteness))
                .orElse(nearest);
    }

    private double remoteness(Visit visit) {
        return visit.foothold().distanceTo(goal) + WEARINESS * visit.cost;
    }

    private record Impasse(Lead lead, boolean goesBeyond, Visit stop) {}
}

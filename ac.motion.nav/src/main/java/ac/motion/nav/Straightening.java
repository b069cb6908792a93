package ac.motion.nav;

import ac.motion.api.state.StateHash;
import ac.motion.nav.TriedLeg.Clearance;
import java.util.ArrayList;
import java.util.List;

/**
 * Pulls a way taut, one trial at a time. A first pass drops the corners that are not needed. A second cuts across those
 * that are left outdoors; indoors they stay in the middles of the doorways, which leaves room for a crowd.
 */
final class Straightening {
    /** The cuts to try, in order. The first drops the corner. */
    private static final List<Cut> CUTS = List.of(
            new Cut(1, 1),
            new Cut(1, 0.5),
            new Cut(0.5, 1),
            new Cut(1, 0.25),
            new Cut(0.25, 1),
            new Cut(0.5, 0.5),
            new Cut(1, 0.1),
            new Cut(0.1, 1),
            new Cut(0.25, 0.25),
            new Cut(0.1, 0.1));

    /** A cut must save this share of the whole way, and this many metres. */
    private static final double LEAST_SHARE_SAVED = 0.004;

    private static final double LEAST_SAVED = 0.03;

    /** A corner that saves less than this, in metres, lies on the straight line. On the level that needs no new trial. */
    private static final double STRAIGHT = 1e-6;

    /** Indoors no longer leg is tried, in metres: it is dear, and seldom free. */
    private static final double LONGEST_INDOORS = 25;

    /** A way of up to this many metres may pass close to things: room to spare would be much of its length. */
    private static final double SHORT_WAY = 7;

    private static final float SAME_FLOOR = 0.3f;

    private final Journey journey;
    private final List<TriedLeg> way;
    private final double leastSaved;
    private final Clearance wanted;
    private boolean cutting;
    private int corner = 1;
    private int cut;

    Straightening(Journey journey, List<TriedLeg> way) {
        this.journey = journey;
        this.way = new ArrayList<>(way);
        double length = 0;
        for (TriedLeg leg : way) {
            length += leg.length();
        }
        leastSaved = Math.max(LEAST_SAVED, LEAST_SHARE_SAVED * length);
        wanted = length > SHORT_WAY ? Clearance.ROOMY : Clearance.TIGHT;
    }

    Straightening(Journey journey, Straightening other) {
        this.journey = journey;
        way = new ArrayList<>(other.way);
        leastSaved = other.leastSaved;
        wanted = other.wanted;
        cutting = other.cutting;
        corner = other.corner;
        cut = other.cut;
    }

    boolean isOver() {
        return cutting && corner >= way.size() - 1;
    }

    List<TriedLeg> way() {
        return way;
    }

    void hash(StateHash hash) {
        hash.add(way.size()).add(cutting).add(corner).add(cut);
    }

    void step() {
        if (corner >= way.size() - 1) {
            cutting = true;
            corner = 1;
            return;
        }
        boolean indoors = way.get(corner).end().isIndoors();
        if (!(cutting && indoors) && tryCut(CUTS.get(cut))) {
            // The corner before has a new neighbour now, and may be cut further.
            corner = cutting ? Math.max(1, corner - 1) : corner;
            cut = 0;
        } else if (!cutting || indoors || ++cut == CUTS.size()) {
            corner++;
            cut = 0;
        }
    }

    private boolean tryCut(Cut shares) {
        Foothold before = way.get(corner - 1).end();
        Foothold at = way.get(corner).end();
        Foothold after = way.get(corner + 1).end();
        Foothold leave = between(at, before, shares.before());
        Foothold rejoin = between(at, after, shares.after());
        double across = leave.levelDistanceTo(rejoin.x(), rejoin.y());
        double saved = at.levelDistanceTo(leave.x(), leave.y()) + at.levelDistanceTo(rejoin.x(), rejoin.y()) - across;
        boolean drops = shares.before() == 1 && shares.after() == 1;
        Clearance needed = lesser(
                wanted, lesser(way.get(corner).clearance(), way.get(corner + 1).clearance()));
        if (drops && saved < STRAIGHT && before.z() == at.z() && at.z() == after.z()) {
            return replaceCorner(List.of(new TriedLeg(needed, after, (float) across)));
        }
        if ((!drops && saved < leastSaved) || (at.isIndoors() && across > LONGEST_INDOORS)) {
            return false;
        }
        List<TriedLeg> legs = new ArrayList<>(3);
        return (shares.before() == 1 || walkOn(legs, before, leave, needed))
                && walkOn(legs, before, rejoin, needed)
                && (shares.after() == 1 || walkOn(legs, before, after, needed))
                && Math.abs(legs.get(legs.size() - 1).end().z() - after.z()) <= SAME_FLOOR
                && replaceCorner(legs);
    }

    /** Adds a leg to those that lead from a start, and returns whether it is clear enough. */
    private boolean walkOn(List<TriedLeg> legs, Foothold start, Foothold to, Clearance needed) {
        TriedLeg leg =
                journey.walk(legs.isEmpty() ? start : legs.get(legs.size() - 1).end(), to.x(), to.y());
        legs.add(leg);
        return leg.clearance().compareTo(needed) >= 0;
    }

    private boolean replaceCorner(List<TriedLeg> legs) {
        way.subList(corner, corner + 2).clear();
        way.addAll(corner, legs);
        return true;
    }

    private static Clearance lesser(Clearance one, Clearance other) {
        return one.compareTo(other) <= 0 ? one : other;
    }

    /** A point on the line between two spots. Only its x and y mean anything. */
    private static Foothold between(Foothold from, Foothold to, double share) {
        return share == 1
                ? to
                : new Foothold(
                        from.cell(), from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share, 0);
    }

    /** Where a cut leaves the leg before a corner and joins the one after, as shares of their lengths from the corner. */
    private record Cut(double before, double after) {}
}

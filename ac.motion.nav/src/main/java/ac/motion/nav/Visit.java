package ac.motion.nav;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A spot that a search has got to, and the way there. It is immutable, and equal only to itself. */
final class Visit {
    final TriedLeg leg;
    final @Nullable Visit previous;

    /** The length of the way here in metres, with what its tight legs add. */
    final double cost;

    /** The spacing of the lattice on which to go on from here, in metres. */
    final double spacing;

    /** The doorway that it stands in, if any. */
    final @Nullable Doorway doorway;

    Visit(TriedLeg leg, @Nullable Visit previous, double cost, double spacing, @Nullable Doorway doorway) {
        this.leg = leg;
        this.previous = previous;
        this.cost = cost;
        this.spacing = spacing;
        this.doorway = doorway;
    }

    Foothold foothold() {
        return leg.end();
    }

    /** The legs that lead here. The first has no length, and ends on the start. */
    List<TriedLeg> way() {
        List<TriedLeg> way = new ArrayList<>();
        for (Visit visit = this; visit != null; visit = visit.previous) {
            way.add(visit.leg);
        }
        Collections.reverse(way);
        return way;
    }
}

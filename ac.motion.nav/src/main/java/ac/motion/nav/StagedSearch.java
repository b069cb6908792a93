package ac.motion.nav;

import ac.motion.api.navigation.Route;
import ac.motion.api.space.Position;
import ac.motion.api.spi.RouteSearch;
import ac.motion.api.state.StateHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explores until there is a way, and then straightens it. */
final class StagedSearch implements RouteSearch {
    private final Exploration exploration;
    private @Nullable Straightening straightening;

    StagedSearch(Exploration exploration) {
        this.exploration = exploration;
    }

    @Override
    public int advance(int work) {
        Journey journey = exploration.journey();
        int before = journey.work();
        while (journey.work() - before < work && (straightening == null || !straightening.isOver())) {
            if (straightening != null) {
                straightening.step();
            } else if (exploration.isOver()) {
                straightening = new Straightening(journey, exploration.end().way());
            } else {
                exploration.step();
            }
        }
        return journey.work() - before;
    }

    @Override
    public @Nullable Route route() {
        if (straightening == null || !straightening.isOver()) {
            return null;
        }
        List<Position> waypoints =
                straightening.way().stream().map(leg -> leg.end().toPosition()).toList();
        return exploration.hasFound()
                ? Route.found(waypoints)
                : Route.toNearest(waypoints, exploration.end().leg.barrier());
    }

    @Override
    public RouteSearch copy() {
        StagedSearch copy = new StagedSearch(new Exploration(exploration));
        if (straightening != null) {
            copy.straightening = new Straightening(copy.exploration.journey(), straightening);
        }
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        exploration.hash(hash);
        if (straightening != null) {
            straightening.hash(hash);
        }
    }
}

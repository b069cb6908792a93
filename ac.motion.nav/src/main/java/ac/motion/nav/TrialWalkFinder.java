package ac.motion.nav;

import ac.motion.api.spi.RouteContext;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.RoutePlanner;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Provides routes whose every leg has been proved by a trial walk of the body that asks. */
@AutoService(RouteFinder.class)
public final class TrialWalkFinder implements RouteFinder {
    /** Is called by the service loader. */
    public TrialWalkFinder() {}

    @Override
    public String id() {
        return "nav";
    }

    @Override
    public RoutePlanner open(WorldContext world, RouteContext surroundings) {
        Legs legs = new Legs(surroundings);
        Doorways doorways = new Doorways(surroundings.geometry());
        return request -> new StagedSearch(new Exploration(new Journey(request, legs), doorways));
    }
}

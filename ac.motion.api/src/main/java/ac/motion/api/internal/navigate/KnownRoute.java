package ac.motion.api.internal.navigate;

import ac.motion.api.navigation.Route;
import ac.motion.api.spi.RouteSearch;
import ac.motion.api.state.StateHash;

/** A search whose answer needed no work. */
record KnownRoute(Route route) implements RouteSearch {
    @Override
    public int advance(int work) {
        return 0;
    }

    @Override
    public RouteSearch copy() {
        return this;
    }

    @Override
    public void hash(StateHash hash) {
        route.hash(hash);
    }
}

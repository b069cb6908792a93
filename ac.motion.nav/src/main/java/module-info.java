import org.jspecify.annotations.NullMarked;

/** Finds a way that a body can really walk. Without it, an order to navigate goes straight at its goal. */
@NullMarked
module ac.motion.nav {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.RouteFinder with
            ac.motion.nav.TrialWalkFinder;
}

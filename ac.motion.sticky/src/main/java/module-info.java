import org.jspecify.annotations.NullMarked;

/** Holds a body against a target. Without it, a request to stick does nothing. */
@NullMarked
module ac.motion.sticky {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.AdjustOffsetContributor with
            ac.motion.sticky.StickyContributor;
}

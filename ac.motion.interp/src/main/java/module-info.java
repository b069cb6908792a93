import org.jspecify.annotations.NullMarked;

/** Pulls a body to where the server says it is. Without it, a position places the body at once. */
@NullMarked
module ac.motion.interp {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.AdjustOffsetContributor with
            ac.motion.interp.InterpContributor;
}

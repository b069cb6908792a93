import org.jspecify.annotations.NullMarked;

/** Limits how far a body goes without news. Without it, a body whose updates cease runs on. */
@NullMarked
module ac.motion.constraint {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.AdjustOffsetContributor with
            ac.motion.constraint.ConstraintContributor;
}

import org.jspecify.annotations.NullMarked;

/** Steers a body to a place, an entity or a heading. Without it, such orders are ignored. */
@NullMarked
module ac.motion.moveto {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.MoveToDriver with
            ac.motion.moveto.SteeringDriver;
}

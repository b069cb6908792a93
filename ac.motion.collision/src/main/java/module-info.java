import ac.motion.api.spi.CollisionResolver;
import ac.motion.collision.internal.SphereSweepResolver;
import org.jspecify.annotations.NullMarked;

/** Sweeps a body through terrain, objects and interiors. Without it, every body is on the fallback ground. */
@NullMarked
module ac.motion.collision {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides CollisionResolver with
            SphereSweepResolver;
}

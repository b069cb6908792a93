package ac.motion.api.spi;

import ac.motion.api.body.BodyView;
import ac.motion.api.collision.Mover;
import ac.motion.api.query.Queries;

/**
 * A body as a plugin sees it, with what any plugin may ask of the pipeline. It is valid only during the call that it is
 * passed to. Only the world implements this.
 */
public interface PluginContext extends BodyView {
    /** The world's time in seconds. It is the same for all substeps of a tick. */
    double now();

    /** Whether an animation that was asked for has yet to finish. */
    boolean motionsPending();

    /** Asks for the body to be turned on the spot. */
    void setHeading(float degrees);

    /**
     * Watches an entity in place of any other. It reports at once if it exists, and then whenever its position,
     * predicted {@code lead} seconds ahead, has moved by {@code radius} metres.
     */
    void watch(int target, float radius, float lead);

    /** Stops watching. */
    void stopWatching();

    /**
     * The body as a sweep sees it, for {@link Queries#walk}. The view is live.
     *
     * @since 0.2.0
     */
    default Mover mover() {
        throw new UnsupportedOperationException("Only a world's own bodies can be swept.");
    }

    /**
     * The world's queries. They see each body where it is at this moment of the tick, and do not check their arguments.
     *
     * @since 0.2.0
     */
    default Queries queries() {
        return Queries.none();
    }
}

package ac.motion.api.internal.step;

import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Motion;
import ac.motion.api.internal.body.Roster;

/**
 * Brings the next few bodies into the processor's cache before they are ticked.
 *
 * <p>A large crowd does not fit the cache, and ticking a body waits for each of its parts in turn. Java has no prefetch
 * instruction, but in a loop this short the reads of many bodies overlap. It changes nothing.
 */
final class ReadAhead {
    /** How many bodies are read at a time. */
    static final int BATCH = 16;

    /** A world with fewer bodies stays in the cache anyway. */
    static final int WORTHWHILE_FROM = 500;

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("unused")
    private float sink;

    void read(Roster roster, int first) {
        int end = Math.min(roster.size(), first + BATCH);
        float sum = 0;
        for (int i = first; i < end; i++) {
            Body body = roster.get(i);
            Motion motion = body.motion();
            sum += body.position().cell() + body.location().previous().cell() + body.scale() + body.sceneHandle();
            sum += motion.velocity().x()
                    + motion.omega().z()
                    + motion.measured().z()
                    + (motion.inContact() ? 1 : 0);
            sum += body.activity().viewerDistance()
                    + body.propulsion().spin()
                    + body.adjusters().count();
        }
        for (int i = first; i < end; i++) {
            sum += roster.get(i).interpreter().requests().frameRate();
        }
        sink = sum;
    }
}

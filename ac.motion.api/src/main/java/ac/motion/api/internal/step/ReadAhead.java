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
    private static final int BATCH = 16;

    /** A world with fewer bodies stays in the cache anyway. */
    static final int WORTHWHILE_FROM = 500;

    private final Body[] batch = new Body[BATCH];

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("unused")
    private float sink;

    /** Reads the next bodies that do not rest, from an index of the roster on, and returns the index after the last. */
    int read(Roster roster, RestingBodies resting, int first, double now) {
        int count = 0;
        int end = first;
        for (; end < roster.size() && count < BATCH; end++) {
            if (!resting.restsThrough(roster.slotAt(end), now)) {
                batch[count++] = roster.get(end);
            }
        }
        float sum = 0;
        for (int i = 0; i < count; i++) {
            Body body = batch[i];
            Motion motion = body.motion();
            sum += body.position().cell() + body.location().previous().cell() + body.scale() + body.sceneHandle();
            sum += motion.velocity().x() + (motion.inContact() ? 1 : 0);

            sum += (float) body.activity().updateTime()
                    + body.propulsion().spin()
                    + body.adjusters().count();
        }
        for (int i = 0; i < count; i++) {
            sum += batch[i].interpreter().requests().frameRate();
        }
        sink = sum;
        return end;
    }
}

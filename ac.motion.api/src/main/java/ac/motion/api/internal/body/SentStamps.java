package ac.motion.api.internal.body;

import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import java.util.List;

/**
 * The stamps that feeds have given a body's events. They are not the body's own, since much is sent that no event
 * caused. Snapshots and hashes leave them out: clients do not go back in time, and a recording replays with no feed.
 */
public final class SentStamps {
    /** The stamps that sending advances. The others are sent as the body has them. */
    private static final List<Stamp> COUNTED = List.of(Stamp.POSITION, Stamp.MOVEMENT, Stamp.STATE, Stamp.VECTOR);

    private final StampSet own;
    private final char[] sent = new char[COUNTED.size()];
    private final char[] ownWhenSent = new char[COUNTED.size()];

    SentStamps(StampSet own, Stamps atCreation) {
        this.own = own;
        for (int i = 0; i < sent.length; i++) {
            sent[i] = (char) atCreation.get(COUNTED.get(i));
            ownWhenSent[i] = (char) own.get(COUNTED.get(i));
        }
    }

    /** The value that clients have. */
    public int last(Stamp stamp) {
        int i = COUNTED.indexOf(stamp);
        return i < 0 ? own.get(stamp) : sent[i];
    }

    /** That value, or the next if an event has advanced the body's own since. */
    public int latest(Stamp stamp) {
        int i = COUNTED.indexOf(stamp);
        return i < 0 ? own.get(stamp) : (char) (sent[i] + (own.get(stamp) == ownWhenSent[i] ? 0 : 1));
    }

    /** Takes the next value for an event that is about to be sent. */
    public void advance(Stamp stamp) {
        int i = COUNTED.indexOf(stamp);
        sent[i]++;
        ownWhenSent[i] = (char) own.get(stamp);
    }

    void advanceAll() {
        COUNTED.forEach(this::advance);
    }
}

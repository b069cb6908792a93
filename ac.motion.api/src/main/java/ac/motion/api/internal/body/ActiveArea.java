package ac.motion.api.internal.body;

import ac.motion.api.space.CellId;
import ac.motion.api.state.StateHash;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where bodies are simulated: near the viewer if there is one, and in landblocks that are not asleep. */
public final class ActiveArea {
    /** Beyond this many metres from the viewer, bodies are not ticked and positions snap. */
    public static final float RADIUS = 96;

    private final Roster roster;

    /** The landblocks that are asleep, by the high half of their cell ids. */
    private final BitSet asleep = new BitSet(0);

    private int viewerId;
    private int sleepChanges;

    public ActiveArea(Roster roster) {
        this.roster = roster;
    }

    public @Nullable Body viewer() {
        return viewerId == 0 ? null : roster.find(viewerId);
    }

    public void setViewer(int id) {
        viewerId = id;
    }

    public void setAsleep(int landblock, boolean sleeping) {
        asleep.set(landblock >>> 16, sleeping);
        sleepChanges++;
    }

    public boolean isAsleep(Body body) {
        return isAsleep(body.position().cell());
    }

    public boolean isAsleep(int cell) {
        return asleep.get(cell >>> 16);
    }

    /** A number that changes whenever a landblock may have fallen asleep or woken. It is no part of the state. */
    public int sleepChanges() {
        return sleepChanges;
    }

    public IntStream sleepingLandblocks() {
        return asleep.stream().map(block -> CellId.landblock(block << 16));
    }

    public void clear() {
        asleep.clear();
        sleepChanges++;
        viewerId = 0;
    }

    public ActiveArea copy() {
        return new ActiveArea(roster).set(this);
    }

    public ActiveArea set(ActiveArea other) {
        asleep.clear();
        sleepChanges++;
        asleep.or(other.asleep);
        viewerId = other.viewerId;
        return this;
    }

    public void hash(StateHash hash) {
        hash.add(viewerId).add(asleep.hashCode());
    }
}

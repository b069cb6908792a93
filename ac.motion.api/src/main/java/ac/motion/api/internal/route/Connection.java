package ac.motion.api.internal.route;

import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.state.StateHash;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the world knows of its connection to a server, apart from the entities. */
public final class Connection {
    private static final int MAX_REMEMBERED_DELETIONS = 16_384;

    private final Tally tally;
    private final Parking parking;

    /** The entities that were made up from a position, and have not been created since. */
    private final Set<Integer> madeUp = new HashSet<>();

    /** Updates that trail a deletion must not make an entity up again. */
    private final Set<Integer> deleted = new LinkedHashSet<>();

    private int localPlayer;
    private boolean observing;
    private boolean inPortalSpace;

    public Connection(Tally tally) {
        this.tally = tally;
        parking = new Parking(tally);
    }

    public int localPlayer() {
        return localPlayer;
    }

    public Connection copy() {
        return new Connection(tally).set(this);
    }

    public Connection set(Connection other) {
        parking.set(other.parking);
        madeUp.clear();
        madeUp.addAll(other.madeUp);
        deleted.clear();
        deleted.addAll(other.deleted);
        localPlayer = other.localPlayer;
        observing = other.observing;
        inPortalSpace = other.inPortalSpace;
        return this;
    }

    public void hash(StateHash hash) {
        parking.hash(hash.add(madeUp.hashCode()).add(deleted.hashCode()));
        hash.add(localPlayer).add(observing).add(inPortalSpace);
    }

    Parking parking() {
        return parking;
    }

    void setLocalPlayer(int id) {
        localPlayer = id;
    }

    /** Whether the world only watches a capture, whose player then follows the server's echoes and not its keys. */
    boolean isObserving() {
        return observing;
    }

    void startObserving() {
        observing = true;
    }

    /** Whether this is the id of the player whom this host's keys move. */
    boolean isOwnPlayer(int id) {
        return id == localPlayer && !observing;
    }

    boolean isInPortalSpace() {
        return inPortalSpace;
    }

    void setInPortalSpace(boolean inPortalSpace) {
        this.inPortalSpace = inPortalSpace;
    }

    /** Whether a position for an unknown entity is to make one up, because the capture began after its creation. */
    boolean mayMakeUp(int id) {
        return observing && !deleted.contains(id);
    }

    boolean isMadeUp(int id) {
        return madeUp.contains(id);
    }

    void noteMadeUp(int id) {
        madeUp.add(id);
    }

    /** No event tells of an entity that has been dropped out of view. */
    void forgetMadeUpThatAreGone(Roster roster) {
        if (madeUp.size() > roster.size()) {
            madeUp.removeIf(id -> roster.find(id) == null);
        }
    }

    void noteCreation(int id) {
        madeUp.remove(id);
        deleted.remove(id);
    }

    void noteDeletion(int id) {
        madeUp.remove(id);
        if (observing && deleted.add(id) && deleted.size() > MAX_REMEMBERED_DELETIONS) {
            deleted.remove(deleted.iterator().next());
        }
    }

    /** Forgets everything but whether the world only observes. */
    void clear() {
        Connection fresh = new Connection(tally);
        fresh.observing = observing;
        set(fresh);
    }
}

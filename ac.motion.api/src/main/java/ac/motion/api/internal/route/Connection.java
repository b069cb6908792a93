package ac.motion.api.internal.route;

import ac.motion.api.internal.notice.Tally;
import ac.motion.api.state.StateHash;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the world knows of its connection to a server, apart from the entities. */
public final class Connection {
    private static final int MAX_REMEMBERED_DELETIONS = 16_384;

    final Parking parking;
    /** The entities that were made up from a position, and have not been created since. */
    final Set<Integer> provisional = new HashSet<>();
    /** Updates that trail a deletion must not make an entity up again. */
    final Set<Integer> deleted = new LinkedHashSet<>();

    int localPlayer;
    boolean observing;
    boolean inPortalSpace;

    private final Tally tally;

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
        provisional.clear();
        provisional.addAll(other.provisional);
        deleted.clear();
        deleted.addAll(other.deleted);
        localPlayer = other.localPlayer;
        observing = other.observing;
        inPortalSpace = other.inPortalSpace;
        return this;
    }

    public void hash(StateHash hash) {
        parking.hash(hash.add(provisional.hashCode()).add(deleted.hashCode()));
        hash.add(localPlayer).add(observing).add(inPortalSpace);
    }

    /** Forgets everything but whether the world only observes. */
    void clear() {
        Connection fresh = new Connection(tally);
        fresh.observing = observing;
        set(fresh);
    }

    void noteDeletion(int id) {
        provisional.remove(id);
        if (observing && deleted.add(id) && deleted.size() > MAX_REMEMBERED_DELETIONS) {
            deleted.remove(deleted.iterator().next());
        }
    }
}

package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.WireLimits;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records of a capture in order, with a look at what follows: the next timestamp, and who is about to talk. */
final class UpcomingRecords {
    /** A client that is connected sends a packet every two seconds or so. */
    private static final long SOON_NANOS = 10_000_000_000L;

    private final CaptureRecords reader;
    private final ArrayDeque<CaptureRecord> queue = new ArrayDeque<>();

    /** How many of the queued datagrams come from and go to each endpoint. It is kept up only while surveying. */
    private final Map<Role, Integer> roles = new HashMap<>();

    private CaptureRecord current = new CaptureRecord();
    private @Nullable CaptureRecord spare;
    private long queuedBytes;
    private boolean surveying;
    private boolean ended;
    private @Nullable IOException damage;

    private record Role(Endpoint endpoint, boolean sends) {
        boolean isPlayedIn(CaptureRecord record) {
            Datagram datagram = datagramOrNull(record);
            return datagram != null && endpoint.equals(sends ? datagram.source() : datagram.destination());
        }
    }

    UpcomingRecords(CaptureRecords reader) throws Refusal {
        this.reader = reader;
        enqueue();
    }

    /** The next record, which is good until the next call, or null after the last. */
    @Nullable
    CaptureRecord next() throws Refusal {
        if (queue.isEmpty()) {
            return null;
        }
        spare = current;
        current = queue.removeFirst();
        account(current, -1);
        if (queue.isEmpty()) {
            surveying = false;
            enqueue();
        }
        return current;
    }

    /** The timestamp of the record after the current one, or the current one's own if it is the last. */
    long followingNanos() {
        return queue.isEmpty() ? current.nanos : queue.getFirst().nanos;
    }

    /** Why the records ended early, if they did. */
    @Nullable
    IOException damage() {
        return damage;
    }

    /** Whether an endpoint sends a datagram, or is sent one, within ten seconds of the current record. */
    boolean appearsSoon(Endpoint endpoint, boolean asSender) throws Refusal {
        if (!surveying) {
            surveying = true;
            queue.forEach(record -> countRoles(record, 1));
        }
        Role wanted = new Role(endpoint, asSender);
        while (!roles.containsKey(wanted) && hasRoomToLookFurther()) {
            enqueue();
        }
        int count = roles.getOrDefault(wanted, 0);
        // The last record that was read may lie beyond the ten seconds.
        return count > 1 || (count == 1 && (isSoon(queue.getLast()) || !wanted.isPlayedIn(queue.getLast())));
    }

    private boolean hasRoomToLookFurther() {
        return !ended && queuedBytes < WireLimits.LOOKAHEAD_BYTES && isSoon(queue.getLast());
    }

    private boolean isSoon(CaptureRecord record) {
        return record.nanos - current.nanos <= SOON_NANOS;
    }

    private void enqueue() throws Refusal {
        CaptureRecord record = spare == null ? new CaptureRecord() : spare;
        spare = null;
        try {
            ended = ended || !reader.read(record);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException failure) {
            damage = failure;
            ended = true;
        }
        if (!ended) {
            queue.addLast(record);
            account(record, 1);
        }
    }

    private void account(CaptureRecord record, int change) {
        queuedBytes += (long) change * record.data.length;
        if (surveying) {
            countRoles(record, change);
        }
    }

    private void countRoles(CaptureRecord record, int change) {
        Datagram datagram = datagramOrNull(record);
        if (datagram != null) {
            roles.merge(new Role(datagram.source(), true), change, UpcomingRecords::sumOrNone);
            roles.merge(new Role(datagram.destination(), false), change, UpcomingRecords::sumOrNone);
        }
    }

    private static @Nullable Integer sumOrNone(int count, int change) {
        return count + change == 0 ? null : count + change;
    }

    /** A damaged record is reported when its turn comes. */
    private static @Nullable Datagram datagramOrNull(CaptureRecord record) {
        try {
            return Datagram.in(record);
        } catch (BadInput damaged) {
            return null;
        }
    }
}

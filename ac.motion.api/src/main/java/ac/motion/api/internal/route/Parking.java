package ac.motion.api.internal.route;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.state.StateHash;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Events that came before their entity did. */
final class Parking {
    private static final double WAIT_SECONDS = 25;
    private static final int MAX_PER_ENTITY = 256;
    private static final int MAX_ENTITIES = 4096;
    private static final int MAX_EVENTS = 32_768;

    private final Tally tally;
    /** By id, the one that has waited longest for another event first. */
    private final Map<Integer, Lot> lots = new LinkedHashMap<>();

    private int events;
    private double nextExpiry = Double.POSITIVE_INFINITY;

    Parking(Tally tally) {
        this.tally = tally;
    }

    /** Past a limit, the oldest events make room: a later message says more about an entity than an earlier one. */
    Outcome park(int id, MotionEvent event, double now) {
        Lot old = lots.remove(id);
        Deque<MotionEvent> waiting = old == null ? new ArrayDeque<>(4) : old.events;
        waiting.add(event);
        events++;
        if (waiting.size() > MAX_PER_ENTITY) {
            waiting.remove();
            discard(1);
        }
        lots.put(id, new Lot(waiting, now + WAIT_SECONDS));
        while (lots.size() > MAX_ENTITIES || events > MAX_EVENTS) {
            discard(Objects.requireNonNull(lots.remove(lots.keySet().iterator().next()))
                    .events
                    .size());
        }
        nextExpiry = Math.min(nextExpiry, now + WAIT_SECONDS);
        return Outcome.PARKED;
    }

    Collection<MotionEvent> release(int id) {
        Lot lot = lots.remove(id);
        events -= lot == null ? 0 : lot.events.size();
        return lot == null ? List.of() : lot.events;
    }

    void expire(double now) {
        if (now <= nextExpiry) {
            return;
        }
        nextExpiry = Double.POSITIVE_INFINITY;
        for (Iterator<Lot> oldest = lots.values().iterator(); oldest.hasNext(); ) {
            Lot lot = oldest.next();
            if (now <= lot.deadline) {
                nextExpiry = lot.deadline;
                return;
            }
            discard(lot.events.size());
            oldest.remove();
        }
    }

    void set(Parking other) {
        lots.clear();
        other.lots.forEach((id, lot) -> lots.put(id, new Lot(new ArrayDeque<>(lot.events), lot.deadline)));
        events = other.events;
        nextExpiry = other.nextExpiry;
    }

    void hash(StateHash hash) {
        lots.forEach((id, lot) -> {
            hash.add(id).add(lot.deadline);
            lot.events.forEach(event -> hash.add(event.getClass().getName().hashCode())
                    .add(event.stamps().hashCode()));
        });
    }

    private void discard(int count) {
        events -= count;
        for (int i = 0; i < count; i++) {
            tally.count(Counter.EXPIRED);
        }
    }

    private record Lot(Deque<MotionEvent> events, double deadline) {}
}

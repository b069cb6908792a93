package ac.motion.cli.play;

import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import ac.motion.net.MessageEncoder;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/** Carries a server's messages, encoded and in order, to clients. Only positions get lost. Times are seconds. */
final class Downlink {
    /**
     * How a link behaves.
     *
     * @param delay the mean time that a message takes
     * @param jitter the most that it differs from that
     * @param loss the share of positions that never come
     * @param cadence the time between the positions of an entity that keeps on as it was
     */
    record Conditions(double delay, double jitter, double loss, double cadence) {
        static final Conditions PERFECT = new Conditions(0, 0, 0, 0.2);
    }

    private record Underway(double due, Runnable arrival) {}

    /** Keeps rounding from costing a whole tick. */
    private static final double SOON = 1e-6;

    private final List<Transport> clients;
    private final MessageEncoder encoder = new MessageEncoder();
    private final Random random = new Random(1);
    private final Queue<Underway> underway = new ArrayDeque<>();

    /** Each entity's latest position, while that waits for its turn. */
    private final Map<Integer, PositionUpdate> waiting = new LinkedHashMap<>();

    private final Map<Integer, Double> lastSent = new HashMap<>();
    private Conditions conditions = Conditions.PERFECT;

    Downlink(Transport... clients) {
        this.clients = List.of(clients);
    }

    void setConditions(Conditions conditions) {
        this.conditions = conditions;
    }

    /** Sends one tick's events as one packet. A position that comes with anything else of its entity goes at once. */
    void send(double now, List<MotionEvent> events) {
        double due = now + conditions.delay() + conditions.jitter() * (2 * random.nextDouble() - 1);
        for (MotionEvent event : events) {
            if (event instanceof PositionUpdate position
                    && events.stream().filter(other -> other.id() == event.id()).count() == 1) {
                waiting.put(event.id(), position);
            } else {
                post(event, now, due);
            }
        }
        for (PositionUpdate position : List.copyOf(waiting.values())) {
            if (now + SOON >= lastSent.getOrDefault(position.id(), 0.0) + conditions.cadence()) {
                post(position, now, due);
            }
        }
    }

    private void post(MotionEvent event, double now, double due) {
        if (event instanceof PositionUpdate) {
            waiting.remove(event.id());
            lastSent.put(event.id(), now);
            if (random.nextDouble() < conditions.loss()) {
                return;
            }
        }
        byte[] bytes = encoder.encode(event).toBytes(0);
        underway.add(new Underway(due, () -> clients.forEach(client -> client.accept(bytes))));
    }

    /** Hands over what has arrived by now. */
    void deliver(double now) {
        while (!underway.isEmpty() && underway.element().due() <= now + SOON) {
            underway.remove().arrival().run();
        }
    }
}

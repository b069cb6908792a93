package ac.motion.cli.viewer;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Counters;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.InputObserver;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** The messages that one world was given, whether it believed each, and how far that corrected a body. */
final class MessageLog implements InputObserver, WorldListener {
    private static final class Line {
        final Message message;
        final Outcome outcome;

        /** In millimetres, or -1 for none. A creation answers for the positions that waited for it. */
        long correction = -1;

        Line(Message message, Outcome outcome) {
            this.message = message;
            this.outcome = outcome;
        }
    }

    private final Counters counters;
    private final Map<Integer, List<Line>> lines = new HashMap<>();

    /** The causes of corrections whose size is yet to be told. Listeners hear of them later, in the same order. */
    private final Queue<Line> causes = new ArrayDeque<>();

    private double now;
    private long correctionsBefore;

    MessageLog(Counters counters) {
        this.counters = counters;
    }

    @Override
    public void applying(double time, MotionEvent event) {
        now = time;
        correctionsBefore = counters.get(Counter.CORRECTIONS);
    }

    @Override
    public void applied(MotionEvent event, Outcome outcome) {
        Line line = new Line(new Message(now, event), outcome);
        lines.computeIfAbsent(event.id(), id -> new ArrayList<>()).add(line);
        for (long n = correctionsBefore; n < counters.get(Counter.CORRECTIONS); n++) {
            causes.add(line);
        }
    }

    @Override
    public void advancing(double from, double to) {}

    @Override
    public void corrected(Entity entity, float distance) {
        Line cause = causes.poll();
        if (cause != null) {
            cause.correction = Math.max(cause.correction, Series.milli(distance));
        }
    }

    /** Writes a row for each of an entity's messages, from the logs of worlds that were given the same ones. */
    static void write(int entity, List<MessageLog> logs, JsonGenerator json) throws IOException {
        List<List<Line>> worlds = logs.stream()
                .map(log -> log.lines.getOrDefault(entity, List.of()))
                .toList();
        for (int row = 0; row < worlds.get(0).size(); row++) {
            json.writeStartArray();
            worlds.get(0).get(row).message.writeValues(json);
            for (List<Line> world : worlds) {
                json.writeString(Message.words(world.get(row).outcome));
                json.writeNumber(world.get(row).correction);
            }
            json.writeEndArray();
        }
    }
}

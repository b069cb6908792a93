package ac.motion.cli.demo;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.VectorUpdate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Thins positions as real servers do: one a second, and none with a change of keys, so none with a stop. A teleport and
 * a jump still bring theirs.
 */
final class Cadence {
    private static final int INTERVAL_MILLIS = 1000;

    private static final class Told {
        private int time = -INTERVAL_MILLIS;
        private int teleports;

        /** The entity's latest position, if it has not been passed on. */
        private @Nullable PositionUpdate waiting;
    }

    private final Map<Integer, Told> byEntity = new TreeMap<>();

    /** What is passed on, of the messages of a tick at a time in milliseconds. Positions go first. */
    List<MotionEvent> thin(int time, List<MotionEvent> messages) {
        List<MotionEvent> others = new ArrayList<>();
        for (MotionEvent message : messages) {
            if (message instanceof PositionUpdate position) {
                byEntity.computeIfAbsent(message.id(), unused -> new Told()).waiting = position;
            } else {
                others.add(message);
            }
        }
        List<MotionEvent> passed = new ArrayList<>();
        byEntity.forEach((id, told) -> {
            PositionUpdate position = told.waiting;
            if (position == null) {
                return;
            }
            int teleports = position.stamps().get(Stamp.TELEPORT);
            boolean due = time - told.time >= INTERVAL_MILLIS && !has(others, id, MovementUpdate.class);
            if (due || teleports != told.teleports || has(others, id, VectorUpdate.class)) {
                passed.add(position);
                told.time = time;
                told.teleports = teleports;
                told.waiting = null;
            }
        });
        passed.addAll(others);
        return passed;
    }

    private static boolean has(List<MotionEvent> messages, int id, Class<? extends MotionEvent> kind) {
        return messages.stream().anyMatch(message -> message.id() == id && kind.isInstance(message));
    }
}

package ac.motion.log.internal;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the mapping for a line's {@code type}, or for an event's class. */
final class EventFormat {
    private static final List<EventType<?>> TYPES = Stream.of(
                    ServerEvents.types(), PlayerEvents.types(), HostEvents.types())
            .flatMap(List::stream)
            .toList();
    private static final Map<String, EventType<?>> BY_NAME =
            TYPES.stream().collect(Collectors.toUnmodifiableMap(type -> Words.fold(type.name()), type -> type));
    private static final Map<Class<?>, EventType<?>> BY_CLASS = TYPES.stream()
            .filter(type -> type.eventClass() != MovementUpdate.class)
            .collect(Collectors.toUnmodifiableMap(EventType::eventClass, type -> type));

    private EventFormat() {}

    static MotionEvent read(Fields in) {
        String name = in.get("type").text();
        EventType<?> type = BY_NAME.get(Words.fold(name));
        if (type == null) {
            throw new IllegalArgumentException("unknown type " + Words.quote(name) + "; the types are "
                    + TYPES.stream().map(EventType::name).sorted().collect(Collectors.joining(", ")) + " and end");
        }
        return type.reader().apply(in);
    }

    static void write(MotionEvent event, LineBuilder out) {
        EventType<?> type = event instanceof MovementUpdate update
                ? BY_NAME.get(Words.fold(MovementFormat.typeOf(update.movement())))
                : BY_CLASS.get(event.getClass());
        if (type == null) {
            throw new IllegalArgumentException("this release of the log module has no line for "
                    + event.getClass().getSimpleName());
        }
        type.write(event, out);
    }
}

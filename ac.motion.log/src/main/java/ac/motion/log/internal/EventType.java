package ac.motion.log.internal;

import ac.motion.api.event.MotionEvent;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** How one class of event is read and written. Its {@code type}, {@code id} and {@code seq} are written for it. */
record EventType<E extends MotionEvent>(
        String name,
        Class<E> eventClass,
        boolean hasId,
        Function<Fields, E> reader,
        BiConsumer<E, LineBuilder> writer) {

    static <E extends MotionEvent> EventType<E> ofEntity(
            String name,
            Class<E> eventClass,
            BiFunction<Integer, Fields, E> reader,
            BiConsumer<E, LineBuilder> writer) {
        return new EventType<>(
                name, eventClass, true, in -> reader.apply(in.get("id").bits(), in), writer);
    }

    /** An event of an entity with no fields of its own. */
    static <E extends MotionEvent> EventType<E> ofEntity(
            String name, Class<E> eventClass, BiFunction<Integer, Fields, E> reader) {
        return ofEntity(name, eventClass, reader, (event, out) -> {});
    }

    static <E extends MotionEvent> EventType<E> ofWorld(
            String name, Class<E> eventClass, Function<Fields, E> reader, BiConsumer<E, LineBuilder> writer) {
        return new EventType<>(name, eventClass, false, reader, writer);
    }

    /** An event of the whole world with no fields of its own. */
    static <E extends MotionEvent> EventType<E> ofWorld(String name, Class<E> eventClass, Function<Fields, E> reader) {
        return ofWorld(name, eventClass, reader, (event, out) -> {});
    }

    void write(MotionEvent event, LineBuilder out) {
        out.text("type", name);
        if (hasId) {
            out.bits("id", event.id());
        }
        writer.accept(eventClass.cast(event), out);
        StampFormat.write(event.stamps(), out);
    }
}

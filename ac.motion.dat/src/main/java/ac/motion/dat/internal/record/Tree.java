package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a record's description out of maps, lists, numbers, booleans and strings. */
final class Tree {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** JSON has no numbers that are not finite, so those become strings. */
    static Object number(float value) {
        return Float.isFinite(value) ? Float.valueOf(value) : Float.toString(value);
    }

    static <T> List<Object> each(List<T> items, Function<T, Object> describer) {
        return items.stream().map(describer).toList();
    }

    static <T> Map<String, Object> byId(Map<Integer, T> items, Function<T, Object> describer) {
        return keyed(items, CellId::format, describer);
    }

    static <T> Map<String, Object> byNumber(Map<Integer, T> items, Function<T, Object> describer) {
        return keyed(items, Integer::toUnsignedString, describer);
    }

    /** Adds a field, unless its value is null. */
    Tree put(String name, @Nullable Object value) {
        if (value instanceof Floats floats) {
            fields.put(name, floats.describe());
        } else if (value instanceof Float number) {
            fields.put(name, number(number));
        } else if (value != null) {
            fields.put(name, value);
        }
        return this;
    }

    Tree id(String name, @Nullable Integer id) {
        return put(name, id == null ? null : CellId.format(id));
    }

    Map<String, Object> build() {
        return fields;
    }

    private static <T> Map<String, Object> keyed(
            Map<Integer, T> items, Function<Integer, String> name, Function<T, Object> describer) {
        Map<String, Object> map = new LinkedHashMap<>();
        items.forEach((key, item) -> map.put(name.apply(key), describer.apply(item)));
        return map;
    }
}

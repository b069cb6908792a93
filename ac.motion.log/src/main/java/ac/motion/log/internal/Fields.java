package ac.motion.log.internal;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one JSON object, in any letter case. It remembers which were asked for, so that a misspelt one is an
 * error and never a silent default. A field that is null counts as left out.
 */
final class Fields {
    private static final int MOST_NAMES_SHOWN = 16;

    private final String path;
    private final Map<String, Field> byName = new LinkedHashMap<>();
    private final Set<String> known = new LinkedHashSet<>();

    private static final class Field {
        final String name;
        final Value value;
        boolean used;

        Field(String name, Value value) {
            this.name = name;
            this.value = value;
        }
    }

    Fields(String path) {
        this.path = path;
    }

    void add(String name, Value value) {
        if (byName.put(Words.fold(name), new Field(name, value)) != null) {
            throw new IllegalArgumentException(Words.quote(name) + " is given twice" + where());
        }
    }

    @Nullable
    Value find(String name) {
        known.add(name);
        Field field = byName.get(Words.fold(name));
        if (field == null) {
            return null;
        }
        field.used = true;
        return field.value.isNull() ? null : field.value;
    }

    boolean has(String name) {
        return find(name) != null;
    }

    Value get(String name) {
        Value value = find(name);
        if (value == null) {
            throw missing('"' + name + '"');
        }
        return value;
    }

    <T> T get(String name, Function<Value, T> type, T fallback) {
        Value value = find(name);
        return value == null ? fallback : type.apply(value);
    }

    /** Hands a field to a setter if it is there. Otherwise the builder's own default stands. */
    <T> void read(String name, Function<Value, T> type, Consumer<T> setter) {
        Value value = find(name);
        if (value != null) {
            setter.accept(type.apply(value));
        }
    }

    /** Goes through an object whose names are not known beforehand. */
    void forEach(BiConsumer<String, Value> reader) {
        byName.values().forEach(field -> reader.accept(field.name, field.value));
    }

    /** Reads this object, and refuses it if it has a field that the reader did not ask for. */
    <T> T readAll(Function<Fields, T> reader) {
        T result = reader.apply(this);
        for (Field field : byName.values()) {
            if (!field.used) {
                throw new IllegalArgumentException("unknown field " + Words.quote(field.name) + where()
                        + "; the fields here are " + String.join(", ", known));
            }
        }
        return result;
    }

    IllegalArgumentException missing(String what) {
        String present = byName.values().stream()
                .filter(field -> !field.value.isNull())
                .limit(MOST_NAMES_SHOWN)
                .map(field -> Words.quote(field.name))
                .collect(Collectors.joining(", "));
        return new IllegalArgumentException(
                what + " is missing" + where() + (present.isEmpty() ? "" : "; found " + present));
    }

    private String where() {
        return path.isEmpty() ? "" : " in " + Words.quote(path);
    }
}

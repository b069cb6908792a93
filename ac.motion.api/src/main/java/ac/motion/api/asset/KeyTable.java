package ac.motion.api.asset;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable map whose look-ups allocate nothing and take logarithmic time whatever keys a file chooses. */
final class KeyTable<V> {
    private final long[] keys;
    private final List<V> values;

    KeyTable(Map<Long, V> entries) {
        Map<Long, V> sorted = new TreeMap<>(entries);
        keys = sorted.keySet().stream().mapToLong(Long::longValue).toArray();
        values = List.copyOf(sorted.values());
    }

    List<V> values() {
        return values;
    }

    @Nullable
    V get(long key) {
        int index = Arrays.binarySearch(keys, key);
        return index < 0 ? null : values.get(index);
    }
}

package ac.motion.nav;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The values of a function, of which only a fixed number of the most recently used are kept. */
final class RecentlyUsed<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;
    private final Function<K, V> function;

    RecentlyUsed(int capacity, Function<K, V> function) {
        this.capacity = capacity;
        this.function = function;
    }

    V get(K key) {
        V value = values.computeIfAbsent(key, function);
        if (values.size() > capacity) {
            values.remove(values.keySet().iterator().next());
        }
        return value;
    }
}

package ac.motion.dat.internal.asset;

import ac.motion.api.asset.AssetException;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the most recently used assets, up to a budget of estimated bytes. Absence and damage are remembered too.
 *
 * <p>An asset that has been pushed out is still found while anybody else holds it, so worlds share one copy however
 * small the budget is. A hit allocates nothing, and loading holds no lock.
 */
final class AssetCache {
    private static final long ENTRY_BYTES = 128;
    private static final long FAULT_BYTES = 4096;

    private final long budget;
    private final Map<Key, Slot> recent = new LinkedHashMap<>(256, 0.75f, true);
    private final Map<Key, Evicted> evicted = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final Key probe = new Key();
    private int shelves;
    private long used;

    AssetCache(long budget) {
        this.budget = budget;
    }

    /** An asset and about how many bytes it takes, without the other assets that it refers to. */
    record Sized<V>(V asset, long bytes) {}

    /** Makes room for one type of asset. The loader gives null for an absent one. */
    synchronized <V> Shelf<V> shelf(IntFunction<@Nullable Sized<V>> loader) {
        return new Shelf<>(shelves++, loader);
    }

    synchronized long usedBytes() {
        return used;
    }

    private synchronized @Nullable Slot find(long key) {
        probe.value = key;
        Slot slot = recent.get(probe);
        if (slot != null) {
            return slot;
        }
        Evicted old = evicted.remove(probe);
        Object asset = old == null ? null : old.get();
        return old == null || asset == null ? null : admit(old.key, new Slot(asset, null, old.bytes));
    }

    /** Of two threads that loaded the same asset, both get the copy of the first. */
    private synchronized Slot keep(long key, Slot loaded) {
        Slot first = find(key);
        if (first != null) {
            return first;
        }
        Key own = new Key();
        own.value = key;
        return admit(own, loaded);
    }

    private Slot admit(Key key, Slot slot) {
        for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
            evicted.remove(((Evicted) dead).key, dead);
        }
        recent.put(key, slot);
        used += slot.bytes;
        Iterator<Map.Entry<Key, Slot>> oldestFirst = recent.entrySet().iterator();
        while (used > budget) {
            Map.Entry<Key, Slot> oldest = oldestFirst.next();
            Slot out = oldest.getValue();
            if (out.asset != null) {
                evicted.put(oldest.getKey(), new Evicted(oldest.getKey(), out.asset, out.bytes, collected));
            }
            used -= out.bytes;
            oldestFirst.remove();
        }
        return slot;
    }

    /** The assets of one type, by id. */
    final class Shelf<V> {
        private final long prefix;
        private final IntFunction<@Nullable Sized<V>> loader;

        private Shelf(int number, IntFunction<@Nullable Sized<V>> loader) {
            this.prefix = (long) number << Integer.SIZE;
            this.loader = loader;
        }

        @SuppressWarnings("unchecked") // only this shelf's loader fills slots with its prefix
        @Nullable
        V get(int id) {
            long key = prefix | Integer.toUnsignedLong(id);
            Slot slot = find(key);
            if (slot == null) {
                slot = keep(key, load(id));
            }
            if (slot.fault != null) {
                throw slot.fault;
            }
            return (V) slot.asset;
        }

        private Slot load(int id) {
            try {
                Sized<V> loaded = loader.apply(id);
                return loaded == null
                        ? new Slot(null, null, ENTRY_BYTES)
                        : new Slot(loaded.asset, null, ENTRY_BYTES + loaded.bytes);
            } catch (AssetException e) {
                return new Slot(null, e, FAULT_BYTES);
            }
        }
    }

    private record Slot(@Nullable Object asset, @Nullable AssetException fault, long bytes) {}

    /** Changeable only so that one instance, under the lock, can serve every look-up. */
    private static final class Key {
        private long value;

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.value == value;
        }

        @Override
        public int hashCode() {
            // Cell ids differ in both halves, which the map would otherwise fold onto each other.
            return Long.hashCode(value * 0x9E3779B97F4A7C15L);
        }
    }

    private static final class Evicted extends WeakReference<Object> {
        private final Key key;
        private final long bytes;

        Evicted(Key key, Object asset, long bytes, ReferenceQueue<Object> queue) {
            super(asset, queue);
            this.key = key;
            this.bytes = bytes;
        }
    }
}

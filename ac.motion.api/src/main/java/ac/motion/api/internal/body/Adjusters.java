package ac.motion.api.internal.body;

import ac.motion.api.spi.Interpolator;
import ac.motion.api.spi.Leash;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.Sticker;
import ac.motion.api.state.StateHash;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Each contributor's state for one body, in the order in which they run. One that is made on demand may be absent. */
public final class Adjusters {
    private static final @Nullable OffsetAdjuster[] NONE = {};

    /** It is only as long as it has to be for those that are there. */
    private @Nullable OffsetAdjuster[] all = NONE;

    /** One bit for each that has said that it has nothing to do. It only saves calls, so it is not hashed. */
    private short idle;

    // Where the first with each role is, or will be once it is made.
    private short interpolator = -1;
    private short sticker = -1;
    private short leash = -1;

    /** One more than the index of the last that is there. */
    public int count() {
        return all.length;
    }

    public @Nullable OffsetAdjuster get(int index) {
        return index >= 0 && index < all.length ? all[index] : null;
    }

    /** The adjuster at an index, unless it is absent or has nothing to do. */
    public @Nullable OffsetAdjuster busy(int index) {
        return (idle & bitOf(index)) == 0 ? all[index] : null;
    }

    public boolean areAllIdle() {
        for (int i = 0; i < all.length; i++) {
            if (busy(i) != null) {
                return false;
            }
        }
        return true;
    }

    public void setIdle(int index, boolean isIdle) {
        idle = (short) (isIdle ? idle | bitOf(index) : idle & ~bitOf(index));
    }

    /** The index of the {@link Interpolator}, the {@link Sticker} or the {@link Leash}, or -1. */
    public int indexOf(Class<? extends OffsetAdjuster> role) {
        return role == Interpolator.class ? interpolator : role == Sticker.class ? sticker : leash;
    }

    /** Gives an index each role that an adjuster of its kind has, unless an earlier index has that role. */
    public void noteRoles(int index, OffsetAdjuster kind) {
        interpolator = interpolator < 0 && kind instanceof Interpolator ? (short) index : interpolator;
        sticker = sticker < 0 && kind instanceof Sticker ? (short) index : sticker;
        leash = leash < 0 && kind instanceof Leash ? (short) index : leash;
    }

    public void put(int index, OffsetAdjuster adjuster) {
        if (index >= all.length) {
            all = Arrays.copyOf(all, index + 1);
        }
        all[index] = adjuster;
    }

    void set(Adjusters other) {
        all = other.all.length == 0 ? NONE : new OffsetAdjuster[other.all.length];
        for (int i = 0; i < other.all.length; i++) {
            OffsetAdjuster adjuster = other.all[i];
            if (adjuster != null) {
                put(i, adjuster.copy());
            }
        }
        idle = other.idle;
        interpolator = other.interpolator;
        sticker = other.sticker;
        leash = other.leash;
    }

    void hash(StateHash hash) {
        for (OffsetAdjuster adjuster : all) {
            hash.add(adjuster != null);
            if (adjuster != null) {
                adjuster.hash(hash);
            }
        }
    }

    private static int bitOf(int index) {
        return index < Short.SIZE ? 1 << index : 0;
    }
}

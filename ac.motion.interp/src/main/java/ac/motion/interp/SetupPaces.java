package ac.motion.interp;

import ac.motion.api.state.StateHash;
import java.util.Arrays;

/** The pace that each kind of creature has shown in one world, for the next of its kind to start from. */
final class SetupPaces {
    /** More kinds than the game has. Any further ones start from their table. */
    private static final int MOST_SETUPS = 4096;

    /** The learnt share is the mean of about this many seconds. */
    private static final float MEMORY_SECONDS = 30;

    // Sorted arrays, since a map would box its key at every look-up.
    private int[] setups = {};
    private GaitPaces[] paces = {};

    /** The share of the table's pace to expect of a creature that has shown none of its own. */
    float share(int setup, GaitPaces.Kind gait) {
        int index = Arrays.binarySearch(setups, setup);
        return index < 0 ? 1 : paces[index].of(gait).shareOr(1, PaceSample.LEAST_SECONDS);
    }

    /** Adds a stretch that one creature went. Creatures with no setup have nothing in common. */
    void add(int setup, GaitPaces.Kind gait, float seconds, float share) {
        int index = Arrays.binarySearch(setups, setup);
        if (index < 0 && setup != 0 && setups.length < MOST_SETUPS) {
            index = -index - 1;
            insert(index, setup);
        }
        if (index >= 0) {
            paces[index].of(gait).add(seconds, share, MEMORY_SECONDS);
        }
    }

    SetupPaces set(SetupPaces other) {
        setups = other.setups.clone();
        paces = Arrays.stream(other.paces).map(one -> new GaitPaces().set(one)).toArray(GaitPaces[]::new);
        return this;
    }

    void hash(StateHash hash) {
        for (int i = 0; i < setups.length; i++) {
            paces[i].hash(hash.add(setups[i]));
        }
    }

    private void insert(int index, int setup) {
        int moved = setups.length - index;
        setups = Arrays.copyOf(setups, setups.length + 1);
        paces = Arrays.copyOf(paces, paces.length + 1);
        System.arraycopy(setups, index, setups, index + 1, moved);
        System.arraycopy(paces, index, paces, index + 1, moved);
        setups[index] = setup;
        paces[index] = new GaitPaces();
    }
}

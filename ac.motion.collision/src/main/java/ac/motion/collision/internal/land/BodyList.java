package ac.motion.collision.internal.land;

import java.util.Arrays;

/**
 * The handles of the bodies in one cell, in the order in which a mover meets them. As in retail a new one goes last,
 * and the last one fills the gap that another leaves.
 */
public final class BodyList {
    private static final int[] NONE = {};
    private static final int FIRST_CAPACITY = 8;

    private int[] handles = NONE;
    private int size;
    private int[] wide = NONE;
    private int wideCount;

    public int size() {
        return size;
    }

    public int handle(int index) {
        return handles[index];
    }

    /** Puts a handle at an index, and lengthens the list if that is past its end. */
    public void set(int index, int handle) {
        if (index >= handles.length) {
            handles = Arrays.copyOf(handles, Math.max(FIRST_CAPACITY, 2 * index));
        }
        handles[index] = handle;
        size = Math.max(size, index + 1);
    }

    /** Exchanges the handle at an index with the last one, and returns the one that is now at the index. */
    public int swapWithLast(int index) {
        int last = handles[size - 1];
        handles[size - 1] = handles[index];
        handles[index] = last;
        return last;
    }

    public void removeLast() {
        size--;
    }

    /** How many of the bodies are too wide to be found by their centres. */
    public int wideCount() {
        return wideCount;
    }

    public int wide(int index) {
        return wide[index];
    }

    public void addWide(int handle) {
        if (wideCount == wide.length) {
            wide = Arrays.copyOf(wide, Math.max(FIRST_CAPACITY, 2 * wideCount));
        }
        wide[wideCount++] = handle;
    }

    public void removeWide(int handle) {
        int index = 0;
        while (wide[index] != handle) {
            index++;
        }
        wide[index] = wide[--wideCount];
    }

    /** Makes room for the first few bodies, so that walking into the cell allocates nothing. */
    void reserve() {
        if (handles.length == 0) {
            handles = new int[FIRST_CAPACITY];
        }
    }
}

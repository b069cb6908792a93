package ac.motion.table.internal;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.state.StateHash;
import java.util.Arrays;

/** The modifiers in force, with their speeds. The newest is last, and is called the front. */
final class Modifiers {
    /** More than the game has modifier commands. */
    private static final int CAPACITY = 8;

    private static final MotionCommand[] NO_COMMANDS = {};
    private static final float[] NO_SPEEDS = {};

    // A body seldom has more than a turn, so the oldest entry needs no arrays.
    private MotionCommand oldest = MotionCommand.INVALID;
    private float oldestSpeed;
    private MotionCommand[] later = NO_COMMANDS;
    private float[] laterSpeeds = NO_SPEEDS;
    private int size;

    int size() {
        return size;
    }

    MotionCommand command(int index) {
        return index == 0 ? oldest : later[index - 1];
    }

    float speed(int index) {
        return index == 0 ? oldestSpeed : laterSpeeds[index - 1];
    }

    /** The place of the entry for this command that is nearest the front, or -1. */
    int indexOf(MotionCommand command) {
        int index = size - 1;
        while (index >= 0 && !command(index).equals(command)) {
            index--;
        }
        return index;
    }

    /** Puts an entry at the front, unless there is no room. */
    boolean push(MotionCommand command, float speed) {
        if (size == CAPACITY) {
            return false;
        }
        if (size > later.length) {
            later = Arrays.copyOf(later, 2 * size);
            laterSpeeds = Arrays.copyOf(laterSpeeds, 2 * size);
        }
        put(size++, command, speed);
        return true;
    }

    void remove(int index) {
        size--;
        for (int i = index; i < size; i++) {
            put(i, command(i + 1), speed(i + 1));
        }
    }

    void clear() {
        size = 0;
    }

    void set(Modifiers other) {
        clear();
        for (int i = 0; i < other.size; i++) {
            push(other.command(i), other.speed(i));
        }
    }

    void hash(StateHash hash) {
        hash.add(size);
        for (int i = 0; i < size; i++) {
            hash.add(command(i)).add(speed(i));
        }
    }

    private void put(int index, MotionCommand command, float speed) {
        if (index == 0) {
            oldest = command;
            oldestSpeed = speed;
        } else {
            later[index - 1] = command;
            laterSpeeds[index - 1] = speed;
        }
    }
}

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

    private MotionCommand[] commands = NO_COMMANDS;
    private float[] speeds = NO_SPEEDS;
    private int size;

    int size() {
        return size;
    }

    MotionCommand command(int index) {
        return commands[index];
    }

    float speed(int index) {
        return speeds[index];
    }

    /** The place of the entry for this command that is nearest the front, or -1. */
    int indexOf(MotionCommand command) {
        int index = size - 1;
        while (index >= 0 && !commands[index].equals(command)) {
            index--;
        }
        return index;
    }

    /** Puts an entry at the front, unless there is no room. */
    boolean push(MotionCommand command, float speed) {
        if (size == CAPACITY) {
            return false;
        }
        if (size == commands.length) {
            commands = Arrays.copyOf(commands, Math.max(2, 2 * size));
            speeds = Arrays.copyOf(speeds, commands.length);
        }
        commands[size] = command;
        speeds[size++] = speed;
        return true;
    }

    void remove(int index) {
        size--;
        System.arraycopy(commands, index + 1, commands, index, size - index);
        System.arraycopy(speeds, index + 1, speeds, index, size - index);
    }

    void clear() {
        size = 0;
    }

    void set(Modifiers other) {
        commands = other.commands.clone();
        speeds = other.speeds.clone();
        size = other.size;
    }

    void hash(StateHash hash) {
        hash.add(size);
        for (int i = 0; i < size; i++) {
            hash.add(commands[i]).add(speeds[i]);
        }
    }
}

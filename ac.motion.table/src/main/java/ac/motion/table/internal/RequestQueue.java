package ac.motion.table.internal;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.spi.PlaybackListener;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import java.util.Arrays;

/**
 * The unfinished requests, oldest first, each with the number of animations that it waits for. Retail: {@code
 * MotionTableManager}.
 */
final class RequestQueue {
    /** Twice what a world lets wait. */
    static final int CAPACITY = 128;

    /** A listener may answer each finished request with another, so one call finishes no more than this. */
    private static final int MAX_PER_CALL = 4 * CAPACITY;

    private MotionCommand[] commands = new MotionCommand[4];
    private int[] counts = new int[4];
    private int size;

    /** Animations that have ended toward the oldest request. */
    private int credit;

    /** Requests to stop everything that came while the queue was full. They cannot be refused. */
    private int surplusStops;

    boolean isFull() {
        return size == CAPACITY;
    }

    /** Queues a request, and gives the number of waiting links that it has made pointless. */
    int add(MotionCommand command, int count) {
        if (isFull()) {
            counts[size - 1] += count;
            surplusStops = Math.min(surplusStops + 1, MAX_PER_CALL - CAPACITY);
            return 0;
        }
        if (size == counts.length) {
            commands = Arrays.copyOf(commands, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        commands[size] = command;
        counts[size++] = count;
        return cancelDetour();
    }

    void animationDone(PlaybackListener listener) {
        if (size > 0) {
            credit++;
            for (int left = MAX_PER_CALL; left > 0 && size > 0 && counts[0] <= credit; left--) {
                credit -= counts[0];
                finishOldest(true, listener);
            }
        }
    }

    void finishIdle(PlaybackListener listener) {
        for (int left = MAX_PER_CALL; left > 0 && size > 0 && counts[0] == 0; left--) {
            finishOldest(true, listener);
        }
    }

    void abandon(PlaybackListener listener) {
        for (int left = MAX_PER_CALL; left > 0 && size > 0; left--) {
            finishOldest(false, listener);
        }
    }

    /** Saves or loads the requests. */
    void exchange(SavedValues values) {
        size = Math.max(0, Math.min(CAPACITY, values.exchange("count", size)));
        commands = Arrays.copyOf(commands, Math.max(size, commands.length));
        counts = Arrays.copyOf(counts, commands.length);
        if (size > 0) {
            credit = values.exchange("credit", credit);
        }
        for (int i = 0; i < size; i++) {
            commands[i] =
                    MotionCommand.of(values.exchange(i + ".command", commands[i] == null ? 0 : commands[i].value()));
            counts[i] = Math.max(0, values.exchange(i + ".animations", counts[i]));
        }
    }

    RequestQueue copy() {
        RequestQueue copy = new RequestQueue();
        copy.commands = commands.clone();
        copy.counts = counts.clone();
        copy.size = size;
        copy.credit = credit;
        copy.surplusStops = surplusStops;
        return copy;
    }

    void hash(StateHash hash) {
        hash.add(size).add(credit).add(surplusStops);
        for (int i = 0; i < size; i++) {
            hash.add(commands[i]).add(counts[i]);
        }
    }

    /** The queue is whole again before the listener hears, because that may make further requests. */
    private void finishOldest(boolean played, PlaybackListener listener) {
        MotionCommand command = commands[0];
        size--;
        System.arraycopy(commands, 1, commands, 0, size);
        System.arraycopy(counts, 1, counts, 0, size);
        if (surplusStops > 0) {
            surplusStops--;
            commands[size] = MotionCommand.READY;
            counts[size++] = 0;
        }
        if (size == 0) {
            credit = 0;
        }
        listener.requestDone(command, played);
    }

    /**
     * If the newest request that plays anything only leads back to an earlier one, nothing after that earlier one need
     * play. So tapping a key piles up no starts and stops. Retail: {@code remove_redundant_links}.
     */
    private int cancelDetour() {
        int newest = size - 1;
        while (newest >= 0 && counts[newest] == 0) {
            newest--;
        }
        int origin = newest < 0 ? -1 : originOf(newest);
        int links = 0;
        for (int i = origin + 1; origin >= 0 && i < size; i++) {
            links += counts[i];
            counts[i] = 0;
        }
        return links;
    }

    /** The earlier request for the same substate or style with nothing in between that must be seen, or -1. */
    private int originOf(int newest) {
        MotionCommand wanted = commands[newest];
        boolean substate = wanted.isSubstate() && !wanted.isModifier();
        if (!substate && !wanted.isStyle()) {
            return -1;
        }
        for (int i = newest - 1; i >= 0; i--) {
            MotionCommand command = commands[i];
            boolean plays = counts[i] != 0;
            if (command.equals(wanted) && (plays || !substate)) {
                return i;
            }
            boolean otherClass = substate ? command.isStyle() : command.isSubstate();
            if (plays && (otherClass || command.isModifier() || command.isAction())) {
                return -1;
            }
        }
        return -1;
    }
}

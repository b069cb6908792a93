package ac.motion.net.internal.packet;

import java.util.Arrays;

/** The latest sequence numbers of one direction of a connection. */
final class SequenceWindow {
    private static final int SIZE = 4096;

    private final long[] seen = new long[SIZE / Long.SIZE];
    private int highest;

    /** Notes a number, and tells whether it is new. One that is further away than the window starts it afresh. */
    boolean add(int sequence) {
        int ahead = sequence - highest;
        if (ahead >= SIZE || ahead <= -SIZE) {
            Arrays.fill(seen, 0);
            highest = sequence;
        }
        while (sequence - highest > 0) {
            highest++;
            seen[word(highest)] &= ~bit(highest);
        }
        boolean isNew = (seen[word(sequence)] & bit(sequence)) == 0;
        seen[word(sequence)] |= bit(sequence);
        return isNew;
    }

    private static int word(int sequence) {
        return (sequence & (SIZE - 1)) / Long.SIZE;
    }

    private static long bit(int sequence) {
        return 1L << (sequence & (Long.SIZE - 1));
    }
}

package ac.motion.api.internal.step;

import ac.motion.api.space.Frame;

/** The substeps that take a body from the time that it has reached to the present. It is filled in again for each. */
public final class Substeps {
    /** The shortest tick, in seconds. Retail: MinQuantum. */
    public static final double MIN_QUANTUM = 1.0 / 30;

    /** A body that is further behind than this loses the time. Retail: HugeQuantum. */
    public static final double HUGE_QUANTUM = 2;

    /** No tick has more: the longest tick in the shortest substeps, and one for what is left. */
    private static final int MOST = (int) Math.ceil(HUGE_QUANTUM / MIN_QUANTUM) + 1;

    /** Keeps a tick of exactly the longest substep from being split by rounding. */
    private static final double ROUNDING = 1e-7;

    private final float longest;
    private final float[] lengths = new float[MOST];
    private final double[] ends = new double[MOST];
    private int count;
    private double reached;

    Substeps(float longest) {
        this.longest = longest;
    }

    /** Whether so many seconds make exactly one substep, as nearly every tick does. */
    boolean isOne(double seconds) {
        return seconds > Frame.EPSILON && seconds <= longest + ROUNDING && seconds <= HUGE_QUANTUM;
    }

    void slice(double from, double now) {
        count = 0;
        reached = from;
        double left = now - from;
        if (left <= Frame.EPSILON || left > HUGE_QUANTUM) {
            reached = now;
            return;
        }
        for (; left > longest + ROUNDING; left -= longest) {
            add(longest, reached + longest);
        }
        // What is left after slicing is carried over to the next tick, if it is short.
        if (count == 0 || left > MIN_QUANTUM) {
            add((float) left, now);
        }
    }

    int count() {
        return count;
    }

    float length(int index) {
        return lengths[index];
    }

    double end(int index) {
        return ends[index];
    }

    /** The time that the body has reached after all of them. */
    double reached() {
        return reached;
    }

    private void add(float length, double end) {
        lengths[count] = length;
        ends[count++] = end;
        reached = end;
    }
}

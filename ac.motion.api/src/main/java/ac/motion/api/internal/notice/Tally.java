package ac.motion.api.internal.notice;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Counters;

/** The world's counters. */
@SuppressWarnings("EnumOrdinal") // The ordinals only index a private array.
public final class Tally implements Counters {
    private final long[] counts = new long[Counter.values().length];
    private float last;
    private float largest;
    private double total;

    public void count(Counter counter) {
        counts[counter.ordinal()]++;
    }

    public void correction(float distance) {
        count(Counter.CORRECTIONS);
        last = distance;
        largest = Math.max(largest, distance);
        total += distance;
    }

    @Override
    public long get(Counter counter) {
        return counts[counter.ordinal()];
    }

    @Override
    public float lastCorrection() {
        return last;
    }

    @Override
    public float meanCorrection() {
        return (float) (total / Math.max(1, get(Counter.CORRECTIONS)));
    }

    @Override
    public float largestCorrection() {
        return largest;
    }
}

package ac.motion.api.internal.step;

/** The substeps that a body has if it is ticked every time. Bodies that rest are caught up from it. */
final class TickLog {
    /** How many of the latest substeps are kept; a power of two. */
    static final int LENGTH = 256;

    private final Substeps substeps;
    private final float[] lengths = new float[LENGTH];
    private final double[] ends = new double[LENGTH];
    private Tick previous = new Tick();
    private Tick latest = new Tick();

    TickLog(float longestSubstep) {
        substeps = new Substeps(longestSubstep);
    }

    void add(double now) {
        Tick reused = previous;
        previous = latest;
        latest = reused;
        substeps.slice(previous.end, now);
        latest.start = previous.end;
        latest.end = substeps.reached();
        latest.substepsSoFar = previous.substepsSoFar + substeps.count();
        for (int i = 0; i < substeps.count(); i++) {
            lengths[(previous.substepsSoFar + i) & (LENGTH - 1)] = substeps.length(i);
            ends[(previous.substepsSoFar + i) & (LENGTH - 1)] = substeps.end(i);
        }
    }

    Tick previous() {
        return previous;
    }

    Tick latest() {
        return latest;
    }

    /** Substeps are numbered from the world's first, and their numbers may wrap round. */
    float length(int substep) {
        return lengths[substep & (LENGTH - 1)];
    }

    double end(int substep) {
        return ends[substep & (LENGTH - 1)];
    }

    /** The times between which a tick took a body, and the number of the substep after its last. */
    static final class Tick {
        private double start;
        private double end;
        private int substepsSoFar;

        double start() {
            return start;
        }

        double end() {
            return end;
        }

        int substepsSoFar() {
            return substepsSoFar;
        }
    }
}

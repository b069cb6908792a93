package ac.motion.api.entity;

/**
 * A live view of a world's counters, since it was built. They are not part of its state: a restore leaves them alone.
 */
public interface Counters {
    /** A count. */
    long get(Counter counter);

    /** How far the latest corrected body was from its server position, in metres. */
    float lastCorrection();

    /** The mean of those distances, in metres. */
    float meanCorrection();

    /** The largest of those distances, in metres. */
    float largestCorrection();
}

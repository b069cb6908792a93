package ac.motion.table.internal.figure;

import org.joml.Vector3dc;

/** How the figure's posture changes during one animation. */
@FunctionalInterface
public interface Choreography {
    /**
     * The posture at one moment.
     *
     * @param share how much of the animation has been played, from 0 to 1
     * @param travelled the root motion so far, in metres
     * @param remaining the root motion that is still to come
     */
    Posture at(double share, Vector3dc travelled, Vector3dc remaining);
}

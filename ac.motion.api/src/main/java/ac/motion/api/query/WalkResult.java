package ac.motion.api.query;

import ac.motion.api.space.Pose;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The details of a trial walk or flight. The caller owns and reuses it; each trial overwrites all of it.
 *
 * @since 0.2.0
 */
public final class WalkResult {
    private final Pose pose = new Pose();
    private final Vector3f normal = new Vector3f();
    private WalkOutcome outcome = WalkOutcome.NO_GEOMETRY;
    private Obstruction obstruction = Obstruction.NONE;
    private float distance;
    private int entity;

    /** An empty result. */
    public WalkResult() {}

    /** How the trial ended. */
    public WalkOutcome outcome() {
        return outcome;
    }

    /**
     * Where the body ended. After a walk that fell, that is where it lost its footing; without geometry, the last place
     * that had some. It may be given as the start of the next trial.
     */
    public Pose pose() {
        return pose;
    }

    /** The length of the way that it took, in metres. */
    public float distance() {
        return distance;
    }

    /** The last thing that was in the way. A body that slid past something and arrived has one too. */
    public Obstruction obstruction() {
        return obstruction;
    }

    /** The id of the door or creature that was in the way, or 0. */
    public int entityId() {
        return entity;
    }

    /** The unit normal of what was in the way, or zero if it has none. The view is live. */
    public Vector3fc normal() {
        return normal;
    }

    /** For resolvers: sets the outcome and the distance, and returns the outcome. */
    public WalkOutcome set(WalkOutcome outcome, float distance) {
        this.outcome = outcome;
        this.distance = distance;
        return outcome;
    }

    /** For resolvers: sets what was in the way. */
    public void setObstruction(Obstruction obstruction, int entity, float normalX, float normalY, float normalZ) {
        this.obstruction = obstruction;
        this.entity = entity;
        normal.set(normalX, normalY, normalZ);
    }

    @Override
    public String toString() {
        return outcome + " after " + distance + " m at " + pose + ", obstruction " + obstruction;
    }
}

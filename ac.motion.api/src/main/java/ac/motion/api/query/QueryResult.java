package ac.motion.api.query;

import ac.motion.api.space.Pose;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The details of a query's answer. The caller owns and reuses it; each query overwrites all of it. */
public final class QueryResult {
    private final Pose pose = new Pose();
    private final Vector3f normal = new Vector3f();
    private QueryAnswer answer = QueryAnswer.NO_GEOMETRY;
    private float distance;
    private int entity;
    private boolean water;

    /** An empty result. */
    public QueryResult() {}

    /** What the query found. */
    public QueryAnswer answer() {
        return answer;
    }

    /**
     * Where the query ended, in the cell that holds that point, with the rotation that it began with. For a sphere this
     * is its centre. Without geometry it is the last point that was known to be clear.
     */
    public Pose pose() {
        return pose;
    }

    /** How far that is from the start, in metres. */
    public float distance() {
        return distance;
    }

    /** The unit normal of what was hit or, after a placement, is stood on; otherwise zero. The view is live. */
    public Vector3fc normal() {
        return normal;
    }

    /** The id of the entity that was hit, or 0 if it was no entity. */
    public int entityId() {
        return entity;
    }

    /** Whether that surface counts as water. */
    public boolean isWater() {
        return water;
    }

    /** For resolvers: sets the answer and the distance, and forgets the surface. */
    public void set(QueryAnswer answer, float distance) {
        this.answer = answer;
        this.distance = distance;
        setSurface(0, 0, 0, 0, false);
    }

    /** For resolvers: sets what was hit. */
    public void setSurface(double normalX, double normalY, double normalZ, int entity, boolean water) {
        normal.set(normalX, normalY, normalZ);
        this.entity = entity;
        this.water = water;
    }

    @Override
    public String toString() {
        return answer + " after " + distance + " m at " + pose;
    }
}

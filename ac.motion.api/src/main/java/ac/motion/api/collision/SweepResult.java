package ac.motion.api.collision;

import ac.motion.api.space.Pose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The answer to a sweep or a placement. The caller owns and reuses it; the scene clears it and fills it in. */
public final class SweepResult {
    /** So few touched bodies are quicker to go through than to look up. */
    private static final int FEW = 16;

    private static final Status[] STATUSES = Status.values();

    private final Pose pose = new Pose();
    private final Footing footing = new Footing();
    private final Vector3f collisionNormal = new Vector3f();
    private final List<Obstacle> touched = new ArrayList<>(16);
    private final Set<Obstacle> touchedAfterFew = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The status's ordinal. Writing a reference twice in every sweep would cost the collector's barriers. */
    private int status;

    private boolean collided;
    private boolean stopped;
    private boolean hitEnvironment;

    /** An empty result. */
    public SweepResult() {
        setStatus(Status.FAILED);
    }

    /** Makes this a failure with no other outputs. */
    public void clear() {
        setStatus(Status.FAILED);
        footing.clear();
        if (!touched.isEmpty()) {
            forgetTouched();
        }
        collided = false;
        stopped = false;
        hitEnvironment = false;
    }

    /** How it ended. */
    public Status status() {
        return STATUSES[status];
    }

    /** Sets how it ended. */
    @SuppressWarnings("EnumOrdinal") // It is only ever an index of STATUSES.
    public void setStatus(Status status) {
        this.status = status.ordinal();
    }

    /** Where the mover ended. The scene writes to it. */
    public Pose pose() {
        return pose;
    }

    /** What it ended on, with this sweep's own stall count. The scene writes to it. */
    public Footing footing() {
        return footing;
    }

    /** The unit or zero normal that a velocity bounces off, or null if there is none. */
    public @Nullable Vector3fc collisionNormal() {
        return collided ? collisionNormal : null;
    }

    /** Sets the normal that a velocity bounces off. */
    public void setCollisionNormal(double x, double y, double z) {
        collided = true;
        collisionNormal.set(x, y, z);
    }

    /** Whether the mover's velocity is to be zeroed. This counts after a failure too. */
    public boolean stopped() {
        return stopped;
    }

    /** Asks for the mover's velocity to be zeroed. */
    public void stop() {
        stopped = true;
    }

    /** Whether the mover ran into terrain, a wall or a static object. */
    public boolean hitEnvironment() {
        return hitEnvironment;
    }

    /** Notes that the mover ran into the environment. */
    public void setHitEnvironment() {
        hitEnvironment = true;
    }

    /** How many bodies the mover touched. */
    public int touchedCount() {
        return touched.size();
    }

    /** A touched body, in the order in which they were met. */
    public Obstacle touched(int index) {
        return touched.get(index);
    }

    /** Notes a touched body, unless it has been noted already. */
    public void touch(Obstacle obstacle) {
        for (int i = Math.min(touched.size(), FEW) - 1; i >= 0; i--) {
            if (touched.get(i).equals(obstacle)) {
                return;
            }
        }
        if (touched.size() < FEW || touchedAfterFew.add(obstacle)) {
            touched.add(obstacle);
        }
    }

    private void forgetTouched() {
        if (touched.size() > FEW) {
            touchedAfterFew.clear();
        }
        touched.clear();
    }

    /** How a sweep or a placement ended. */
    public enum Status {
        /** The mover is at the result's pose, which may fall short of the one wanted. */
        DONE,
        /** The mover could not move, or there is no room. */
        FAILED,
        /** It began or ended at a place that has no geometry. The pose is where it would be. */
        NO_GEOMETRY
    }
}

package ac.motion.api.internal.step;

import ac.motion.api.asset.Sphere;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.managers.SteadyVelocity;
import ac.motion.api.internal.physics.Move;
import ac.motion.api.space.Pose;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Lets a launched missile meet its target where that is at the same moment. Bodies take turns in a tick, so the sweep
 * alone finds a runner up to a tick ahead or behind, and the longer the tick, the more true shots would miss.
 */
public final class Interception {
    /** A move must be this many metres long in order to be swept at all. */
    private static final float SHORTEST_MOVE = 0.002f;

    private final Roster roster;
    private final SteadyVelocity steady;
    private final Vector3f drift = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f path = new Vector3f();
    private final Vector3f closing = new Vector3f();

    public Interception(Roster roster, SteadyVelocity steady) {
        this.roster = roster;
        this.steady = steady;
    }

    /** Cuts a missile's move of {@code dt} seconds short where it meets its moving target, and returns that target. */
    @Nullable
    Body shorten(Body missile, Pose wanted, float dt, double end) {
        Body target = roster.find(missile.attributes().missileTarget());
        if (target == null
                || !missile.isSweepable()
                || !canBeHit(target)
                || steady.of(target, drift).lengthSquared() == 0) {
            return null;
        }
        float ahead = (float) (end - dt - target.updateTime());
        target.position().offsetTo(missile.position(), start).fma(-ahead, drift);
        closing.set(missile.position().offsetTo(wanted, path)).fma(-dt, drift);
        double share =
                shareBeforeContact(target, missile.shape().spheres().get(0).radius() * missile.scale());
        if (!(share <= 1)) {
            return null;
        }
        path.mul((float) Math.min(1, Math.max(share, SHORTEST_MOVE / path.length())) - 1);
        wanted.translate(path.x, path.y, path.z);
        return target;
    }

    /** Adds the target to what the shortened move has met, unless something else stopped it first. */
    void strike(Move move, Body target) {
        move.strike(target, closing.normalize(-1));
    }

    private static boolean canBeHit(Body target) {
        return target.isPlaced()
                && target.setup() != null
                && target.isSweepable()
                && !target.location().isOnFallback()
                && !target.is(PhysicsState.ETHEREAL | PhysicsState.MISSILE);
    }

    /** The target counts as an upright cylinder round its swept spheres. It is NaN or over 1 if there is no contact. */
    private double shareBeforeContact(Body target, float missileRadius) {
        List<Sphere> spheres = target.shape().spheres();
        Sphere foot = spheres.get(0);
        Sphere head = spheres.get(Math.min(1, spheres.size() - 1));
        double radius = Math.max(foot.radius(), head.radius()) * target.scale() + missileRadius;
        double bottom = Math.min(foot.z(), head.z()) * target.scale() - radius / 2;
        double top = Math.max(foot.z(), head.z()) * target.scale() + radius / 2;
        double toBottom = (bottom - start.z) / closing.z;
        double toTop = (top - start.z) / closing.z;

        double speedSquared = Math.max(closing.x * closing.x + closing.y * closing.y, Float.MIN_NORMAL);
        double nearest = -(start.x * closing.x + start.y * closing.y) / speedSquared;
        double outside = start.x * start.x + start.y * start.y - radius * radius;
        double half = Math.sqrt(nearest * nearest - outside / speedSquared);

        double enters = Math.max(0, Math.max(nearest - half, Math.min(toBottom, toTop)));
        return enters <= Math.min(nearest + half, Math.max(toBottom, toTop)) ? enters : Double.NaN;
    }
}

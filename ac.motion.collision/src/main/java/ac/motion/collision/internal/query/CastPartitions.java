package ac.motion.collision.internal.query;

import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.sweep.Partitions;

/** Finds partitions with rays. A point that is inside one may leave it, by the nearer of its two sides. */
public final class CastPartitions implements Partitions, QueryFilter {
    /** How far to look for the other side of a solid, in metres. */
    private static final double THICKEST = 24;

    private final Caster caster;
    private final Vec direction = new Vec();
    private QueryFilter wanted = QueryFilter.ALL_BODIES;
    private int self;

    public CastPartitions(Landscape landscape, Crowd crowd) {
        caster = new Caster(landscape, crowd);
    }

    @Override
    public boolean lieOn(int cell, Vec start, Vec path, Mover mover, QueryFilter filter) {
        self = mover.id();
        wanted = filter;
        if (!direction.set(path).normalize() || !hits(cell, start, Math.sqrt(path.lengthSquared()))) {
            return false;
        }
        if (!caster.hitFromBehind()) {
            return true;
        }
        double wayOut = caster.travelled();
        direction.scale(-1);
        return !(hits(cell, start, THICKEST) && caster.hitFromBehind() && caster.travelled() >= wayOut);
    }

    @Override
    public boolean includes(Obstacle body) {
        return body.id() != self && QueryFilter.SOLID_OBJECTS.includes(body) && wanted.includes(body);
    }

    private boolean hits(int cell, Vec start, double length) {
        caster.begin(cell, start, 0);
        return caster.cast(direction, length, this, true) == QueryAnswer.HIT;
    }
}

package ac.motion.collision.internal.sweep;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.query.QueryFilter;
import ac.motion.collision.internal.land.Cell;

/** Decides which bodies a mover passes through without a report, and which cells it may not enter. */
final class Exemptions {
    private static final int INTANGIBLE = PhysicsState.ETHEREAL | PhysicsState.IGNORE_COLLISIONS;

    /** The bodies that count at all. */
    QueryFilter filter = QueryFilter.ALL_BODIES;

    private final CollisionRules rules;

    Exemptions(CollisionRules rules) {
        this.rules = rules;
    }

    boolean passesThrough(Mover mover, Obstacle body) {
        int state = body.physicsState();
        if (isItself(mover, body) || (state & INTANGIBLE) == INTANGIBLE || (state & PhysicsState.MISSILE) != 0) {
            return true;
        }
        if ((mover.physicsState() & PhysicsState.MISSILE) != 0
                && (mover.target() == 0 || body.id() != mover.target())) {
            if ((state & PhysicsState.ETHEREAL) != 0 || (mover.target() != 0 && body.has(Trait.CREATURE))) {
                return true;
            }
        }
        return (mover.has(Trait.PLAYER) && body.has(Trait.PLAYER) && !rules.playersCollide(mover, body))
                || !filter.includes(body);
    }

    boolean isBarredFrom(Mover mover, Cell cell) {
        return cell.restriction() != 0
                && mover.has(Trait.PLAYER)
                && !mover.has(Trait.IGNORES_BARRIERS)
                && !rules.admits(mover, cell.id(), cell.restriction());
    }

    private static boolean isItself(Mover mover, Obstacle body) {
        return mover.id() == 0 ? body.equals(mover) : body.id() == mover.id();
    }
}

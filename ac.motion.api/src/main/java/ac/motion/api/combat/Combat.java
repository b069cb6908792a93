package ac.motion.api.combat;

import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Spawn;
import java.util.List;
import java.util.Optional;

/**
 * A world's shots and blows, for its owner thread. A listener may use it. Only the world implements this, and methods
 * may be added.
 *
 * @since 0.2.0
 */
public interface Combat {
    /**
     * Aims from a shooter at the middle of a target that keeps its {@linkplain Entity#steadyVelocity steady velocity}, as
     * {@link #shoot} does, and changes nothing. It is empty if the target is out of range.
     *
     * @param speed see {@link Launch#speed()}
     * @param falls whether the missile has gravity
     */
    Optional<Aim> aim(Entity shooter, Entity target, float speed, boolean falls);

    /**
     * Creates a missile at a shooter's muzzle, and launches it at a target. The missile's own position and controller
     * are not used. It is {@link Outcome#REFUSED}, and nothing is created, if the target is out of range or the id is
     * taken.
     *
     * @param speed see {@link Launch#speed()}
     */
    Outcome shoot(Entity shooter, Entity target, Spawn missile, float speed);

    /**
     * Replaces a list's contents by the placed entities that an attacker's blow hits, in the order of creation. Walls
     * play no part.
     */
    List<Entity> struckBy(Entity attacker, Blow blow, List<Entity> dest);
}

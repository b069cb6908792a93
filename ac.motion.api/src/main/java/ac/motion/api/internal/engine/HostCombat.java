package ac.motion.api.internal.engine;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.combat.Aim;
import ac.motion.api.combat.Blow;
import ac.motion.api.combat.Combat;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.route.Launches;
import java.util.List;
import java.util.Optional;

/** A host's calls for shots and blows. */
final class HostCombat implements Combat {
    /** A blow looks this many metres beyond its reach for the origins of large bodies. */
    private static final float LARGEST_TARGET = 20;

    private final Engine engine;
    private final Directory directory;
    private final Launches launches;

    HostCombat(Engine engine, Directory directory, Launches launches) {
        this.engine = engine;
        this.directory = directory;
        this.launches = launches;
    }

    @Override
    public Optional<Aim> aim(Entity shooter, Entity target, float speed, boolean falls) {
        engine.requireReadable();
        return launches.aim(directory.bodyOf(shooter), directory.bodyOf(target), speed, falls);
    }

    @Override
    public Outcome shoot(Entity shooter, Entity target, Spawn missile, float speed) {
        Launch launch = Launch.of(missile.id(), target.id(), speed).from(shooter.id());
        boolean falls = (missile.physicsState() & PhysicsState.GRAVITY) != 0;
        if (aim(shooter, target, speed, falls).isEmpty() || directory.entity(missile.id()) != null) {
            return Outcome.REFUSED;
        }
        Outcome created = engine.apply(
                missile.toBuilder().position(null).controller(Controller.HOST).build());
        if (created != Outcome.APPLIED && created != Outcome.DEFERRED) {
            return created;
        }
        Outcome launched = engine.apply(launch);
        if (launched != created) {
            engine.apply(Remove.of(missile.id()));
        }
        return launched;
    }

    @Override
    public List<Entity> struckBy(Entity attacker, Blow blow, List<Entity> dest) {
        engine.requireReadable();
        dest.clear();
        if (directory.bodyOf(attacker).isPlaced()) {
            float extent = (Math.abs(blow.reach()) + Math.abs(blow.height())) * attacker.scale();
            directory.neighbours(attacker.position(), extent + LARGEST_TARGET, dest);
            dest.removeIf(other -> other.equals(attacker) || !blow.hits(attacker, other));
        }
        return dest;
    }
}

package ac.motion.api.internal.engine;

import ac.motion.api.combat.Combat;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.Saves;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.feed.Feeds;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.internal.plugin.Resources;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.space.CellId;

/** The parts of a world that {@code MotionWorld} calls on a host's behalf. Nothing else sees this. */
public record HostAccess(
        Engine engine,
        Turns turns,
        Settings settings,
        Plugins plugins,
        Resources resources,
        Notices notices,
        Tally tally,
        Directory directory,
        Combat combat,
        Transports transports,
        CheckedQueries queries,
        Jumps jumps,
        Navigation navigation,
        Feeds feeds,
        Saves saves) {
    /** Fails unless the caller may read the world now. */
    public HostAccess readable() {
        turns.requireReadable();
        return this;
    }

    /** Fails unless the caller may do something that cannot be put off. */
    public HostAccess idle(String what) {
        turns.requireIdle(what);
        return this;
    }

    public void advance(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("A frame cannot last " + seconds + " s.");
        }
        engine.advanceTo(engine.time() + seconds);
    }

    public Entity spawn(Spawn spawn) {
        if (spawn.parent() != 0 && directory.entity(spawn.parent()) == null) {
            throw new IllegalStateException("Its holder " + CellId.format(spawn.parent()) + " is not in this world.");
        }
        Outcome outcome = engine.applyNow(spawn, "spawn");
        Entity entity = directory.entity(spawn.id());
        if (entity == null || outcome == Outcome.STALE || outcome == Outcome.REFUSED) {
            throw new IllegalStateException(
                    "The entity " + CellId.format(spawn.id()) + " was not created: " + outcome + ".");
        }
        return entity;
    }

    public Outcome order(Entity entity, Movement movement) {
        int id = directory.bodyOf(entity).id();
        if (!movement.isSound()) {
            throw new IllegalArgumentException("The order has a value that is not finite or not possible: " + movement);
        }
        return engine.apply(MovementUpdate.of(id, movement));
    }

    public float jumpCharge(Entity player) {
        Body body = directory.bodyOf(player);
        return body.rules().hasLocalKeys() ? jumps.charge(body) : 0;
    }

    public Route findRoute(RouteRequest request) {
        return queries.ask(request.from(), request.walker(), () -> navigation.findRoute(request));
    }

    public void close() {
        if (!turns.isClosed()) {
            turns.close();
            resources.close();
        }
    }
}

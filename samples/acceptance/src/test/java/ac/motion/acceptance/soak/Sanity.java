package ac.motion.acceptance.soak;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3f;

/** What must hold in a session, whatever was played. A check that fails throws {@link Violation}. */
final class Sanity {
    /** How far feet may sink into the ground, in metres. */
    private static final float DEEPEST_FEET = 0.3f;

    /** The radius of the ball that must fit in a body's middle, as a share of its height. */
    private static final float CORE = 0.14f;

    /** An honest report that leaves its body this many metres short was not followed. */
    private static final float FOLLOWED = 0.05f;

    private final Session session;
    private final Setup unitBall;
    private final List<Violation> heard = new ArrayList<>();
    private final Map<Entity, Pose> lastChecked = new IdentityHashMap<>();
    private final Pose probe = new Pose();
    private final QueryResult result = new QueryResult();
    private final Vector3f velocity = new Vector3f();

    /** The ball is a setup with one sphere of radius 1, which rests on its origin. */
    Sanity(Session session, Setup unitBall) {
        this.session = session;
        this.unitBall = unitBall;
        WorldListener listener = new WorldListener() {
            @Override
            public void reportFollowed(Entity entity, float shortfall) {
                if (shortfall > FOLLOWED) {
                    heard.add(violation(Rule.REPORTS_ARE_FOLLOWED, "server", entity, shortfall + " m short"));
                }
            }

            @Override
            public void pluginFailed(String provider, RuntimeException cause) {
                heard.add(new Violation(Rule.NO_PLUGIN_FAILS, provider + " threw " + cause));
            }
        };
        session.server.addListener(listener);
        session.client.addListener(listener);
    }

    /** Holds after every frame. */
    void checkFrame() {
        if (!heard.isEmpty()) {
            throw heard.get(0);
        }
        checkPlaces("server", session.server);
        checkPlaces("client", session.client);
    }

    /** Holds once play has stopped and the last message has arrived. */
    void checkAgreement(float tolerance) {
        for (Entity onServer : session.server.entities()) {
            Entity onClient = session.client.entity(onServer.id());
            if (onClient == null) {
                throw violation(Rule.REMOTES_END_ALIKE, "server", onServer, "the client does not have it");
            } else if (onServer.has(Trait.CREATURE) && !(onServer.inContact() && onClient.inContact())) {
                throw violation(
                        Rule.BODIES_COME_DOWN, "client", onClient, "the server has it at " + onServer.position());
            }
            float gap = onClient.position().distanceTo(onServer.position());
            if (gap > tolerance && !isTakenByOwnPlayer(onServer.position(), onClient)) {
                throw violation(Rule.REMOTES_END_NEAR, "client", onClient, gap + " m from " + onServer.position());
            }
            checkSame(onServer, onClient, Entity::playingStyle);
            checkSame(onServer, onClient, Entity::playingSubstate);
            checkSame(onServer, onClient, Sanity::sharedState);
        }
    }

    Violation violation(Rule rule, String side, Entity entity, String detail) {
        return new Violation(
                rule,
                "at %.3f s the %s has %s at %s: %s"
                        .formatted(session.server.time(), side, entity, entity.position(), detail));
    }

    /** A client never puts a monster inside its own player, so one whose place is there waits beside it. */
    private boolean isTakenByOwnPlayer(PositionView place, Entity remote) {
        Entity own = session.client.localPlayer();
        return !remote.has(Trait.PLAYER) && place.distanceTo(own.position()) < remote.radius() + own.radius();
    }

    private void checkSame(Entity onServer, Entity onClient, Function<Entity, Object> property) {
        Object truth = property.apply(onServer);
        Object shown = property.apply(onClient);
        if (!truth.equals(shown)) {
            throw violation(Rule.REMOTES_END_ALIKE, "client", onClient, shown + ", but " + truth + " on the server");
        }
    }

    private void checkPlaces(String side, MotionWorld world) {
        for (Entity entity : world.entities()) {
            if (!entity.has(Trait.CREATURE)) {
                continue;
            } else if (entity.presence() != Presence.PLACED) {
                throw violation(
                        Rule.BODIES_ARE_IN_A_CELL,
                        side,
                        entity,
                        entity.presence().toString());
            } else if (!hasMovedSinceLastCheck(entity)) {
                continue;
            }
            Queries queries = world.queries();
            raiseProbe(entity, DEEPEST_FEET);
            if (queries.groundBelow(probe, 1000, QueryFilter.NO_BODIES, result) != QueryAnswer.HIT) {
                throw violation(
                        Rule.BODIES_ARE_ABOVE_GROUND, side, entity, "it moves at " + entity.measuredVelocity(velocity));
            }
            float radius = CORE * entity.height();
            raiseProbe(entity, entity.height() / 2 - radius);
            if (queries.findRoom(unitBall, radius, probe, false, QueryFilter.NO_BODIES, result) != QueryAnswer.CLEAR) {
                throw violation(
                        Rule.BODIES_ARE_OUT_OF_WALLS, side, entity, "it moves at " + entity.measuredVelocity(velocity));
            }
        }
    }

    private boolean hasMovedSinceLastCheck(Entity entity) {
        Pose last = lastChecked.computeIfAbsent(entity, unused -> new Pose());
        boolean moved = last.distanceTo(entity.position()) > 0;
        last.set(entity.position());
        return moved;
    }

    /** A door that has closed stays ethereal while anybody stands in it, which the two worlds may see differently. */
    private static int sharedState(Entity entity) {
        return entity.physicsState()
                & ~(entity.playingSubstate().equals(MotionCommand.OFF) ? PhysicsState.ETHEREAL : 0);
    }

    private void raiseProbe(Entity entity, float height) {
        probe.set(entity.position()).translate(0, 0, height);
    }

    enum Rule {
        BODIES_ARE_IN_A_CELL,
        BODIES_ARE_ABOVE_GROUND,
        BODIES_ARE_OUT_OF_WALLS,
        BODIES_COME_DOWN,
        PLAYERS_CAN_WALK_AWAY,
        REMOTES_END_NEAR,
        REMOTES_END_ALIKE,
        REPORTS_ARE_FOLLOWED,
        NO_PLUGIN_FAILS
    }

    /** A rule that did not hold. */
    static final class Violation extends RuntimeException {
        Violation(Rule rule, String detail) {
            super(rule + ": " + detail);
        }
    }
}

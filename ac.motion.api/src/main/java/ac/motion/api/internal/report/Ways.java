package ac.motion.api.internal.report;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.ClientTrail;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.CollisionScene;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Asks the geometry whether a client can have got from one place to another, as that client saw the world. */
public final class Ways {
    /** A client may not yet have seen where a body went, or that a door closed, within so many seconds. */
    private static final double UNSEEN_SECONDS = 4;

    /** Real bodies sink into things a little, so room is looked for with a body of this size, raised by the rest. */
    private static final float SHRUNK = 0.85f;

    /** A player within so many of its radii of a body may be clear of it as its client has it. */
    private static final float BESIDE = 1.5f;

    /** Half the width of a door, in metres. */
    private static final float DOORWAY = 1;

    private final @Nullable Opened<CollisionScene> scene;
    private final Roster roster;
    private final Clock clock;
    private final QueryResult room = new QueryResult();
    private final WalkResult walked = new WalkResult();

    public Ways(@Nullable Opened<CollisionScene> scene, Roster roster, Clock clock) {
        this.scene = scene;
        this.roster = roster;
        this.clock = clock;
    }

    Queries queries() {
        return scene == null ? Queries.none() : scene.instance().queries();
    }

    /** Whether a body could walk from where it is straight to a place. That is true of most reports, and quick to tell. */
    boolean isStraightAhead(Body body, Position to) {
        return Boolean.TRUE.equals(ask(
                body,
                queries -> body.isOnGround()
                        && queries.walkStraight(
                                        body.obstacle(),
                                        body.position(),
                                        to,
                                        Following.REACHED,
                                        QueryFilter.ALL_BODIES,
                                        walked)
                                == WalkOutcome.ARRIVED
                        && walked.pose().distanceTo(to) <= footRadius(body)));
    }

    /** What keeps a body from getting from one claim to a place: {@link Obstruction#NONE} if nothing, null if unknown. */
    @Nullable
    Obstruction between(Body body, ClientTrail trail, ClientTrail.Claim from, Position to, Allowance allowance) {
        return ask(body, queries -> {
            QueryAnswer atGoal = roomAmongScenery(queries, body, to);
            if (atGoal != QueryAnswer.CLEAR) {
                return atGoal == QueryAnswer.HIT ? Obstruction.GEOMETRY : null;
            }
            QueryFilter seen = other -> isSeen(other, trail)
                    && !((isBeside(other, body, from.position()) || isBeside(other, body, to)) && hasMoved(other.id()));
            int door = bodyAt(queries, body, to, other -> !other.has(Trait.CREATURE) && seen.includes(other));
            if (door != 0
                    && !(from.reached() && door == bodyAt(queries, body, from.position(), seen))
                    && !mayBeHeldOpen(door, body)) {
                return Obstruction.DOOR;
            }
            return search(queries, body, from, to, allowance, seen);
        });
    }

    /** Whether a body in the air could be standing on another, were that a little elsewhere. */
    boolean isJustOverABody(Body body) {
        return Boolean.TRUE.equals(ask(body, queries -> {
            float radius = 2 * footRadius(body);
            Pose centre = new Pose().set(body.position());
            centre.translate(0, 0, radius + footRadius(body));
            Vector3f down = new Vector3f(0, 0, -2 * footRadius(body));
            queries.sweepSphere(centre, down, radius, QueryFilter.SOLID_BODIES.except(body.id()), room);
            return room.entityId() != 0;
        }));
    }

    /** The id of a door that a player at a place is in, and that its client has not yet seen shut; or 0. */
    int doorHeldOpenAt(Body body, ClientTrail trail, Position place) {
        QueryFilter unseenDoors = other ->
                QueryFilter.SOLID_BODIES.includes(other) && !other.has(Trait.CREATURE) && !isSeen(other, trail);
        Integer door = ask(body, queries -> {
            queries.findRoom(body.shape(), body.scale(), raised(body, place), false, unseenDoors, room);
            return room.entityId();
        });
        return door == null ? 0 : door;
    }

    /** A place in the cell that really holds it, with the normal of the ground there; null if there is no room. */
    @Nullable
    Foothold footholdAt(Body body, Position place) {
        return ask(body, queries -> {
            if (roomAmongScenery(queries, body, place) != QueryAnswer.CLEAR) {
                return null;
            }
            Pose foot = new Pose().set(place);
            foot.translate(0, 0, footRadius(body));
            int cell = queries.cellAt(foot);
            foot.set(place).rebase(cell == CellId.NOWHERE ? room.pose().cell() : cell);
            return new Foothold(Position.copyOf(foot), new Vector3f(room.normal()));
        });
    }

    private @Nullable Obstruction search(
            Queries queries, Body body, ClientTrail.Claim from, Position to, Allowance allowance, QueryFilter seen) {
        WaySearch search = new WaySearch(queries, body.obstacle(), seen, to, allowance);
        Obstruction found = search.run(from);
        if (found == null || found == Obstruction.NONE) {
            return found;
        }
        // What a client stands in is not there for it: a door that it keeps from closing, or a creature that it has
        // elsewhere.
        int around = from.reached() ? bodyAt(queries, body, from.position(), seen) : 0;
        if (around == 0 && mayBeHeldOpen(search.bodyInTheWay(), body)) {
            around = search.bodyInTheWay();
        }
        if (around == 0 && !hasMoved(search.bodyInTheWay())) {
            return found;
        }
        return new WaySearch(queries, body.obstacle(), seen.except(around), to, allowance.withDetour()).run(from);
    }

    /** The id of a solid entity that a body at a place would be inside, or 0. */
    private int bodyAt(Queries queries, Body body, PositionView at, QueryFilter filter) {
        QueryFilter solid = other -> QueryFilter.SOLID_BODIES.includes(other) && filter.includes(other);
        findRoom(queries, body, at, false, solid.except(body.id()));
        return room.entityId();
    }

    /** A placement that may not slide fails on the very border of two cells, so this one may, but not far. */
    private QueryAnswer roomAmongScenery(Queries queries, Body body, PositionView at) {
        QueryAnswer answer = findRoom(queries, body, at, true, QueryFilter.NO_BODIES);
        boolean slid = WaySearch.level(at, room.pose()) > footRadius(body) / 2;
        return answer == QueryAnswer.CLEAR && slid ? QueryAnswer.HIT : answer;
    }

    private QueryAnswer findRoom(Queries queries, Body body, PositionView at, boolean slide, QueryFilter filter) {
        return queries.findRoom(body.shape(), SHRUNK * body.scale(), raised(body, at), slide, filter, room);
    }

    private static Pose raised(Body body, PositionView at) {
        Pose raised = new Pose().set(at);
        raised.translate(0, 0, (1 - SHRUNK) * body.height() / 2);
        return raised;
    }

    private boolean isSeen(Obstacle obstacle, ClientTrail trail) {
        Body other = roster.find(obstacle.id());
        return other == null
                || (other.attributes().changedAt()
                                <= Math.max(trail.since(), trail.toldUpTo(clock.now()) - UNSEEN_SECONDS)
                        && other.id() != trail.heldDoor()
                        && !other.entity().forward().equals(MotionCommand.ON));
    }

    /** A door stays open for as long as anybody is in it, and a client's copy of a creature that is next to it may be. */
    private boolean mayBeHeldOpen(int id, Body player) {
        Body door = roster.find(id);
        if (door == null
                || !door.is(PhysicsState.HAS_PHYSICS_BSP)
                || door.attributes().changedAt() == 0) {
            return false;
        }
        for (int i = 0; i < roster.size(); i++) {
            Body other = roster.get(i);
            if (other.isCreature()
                    && other.isPlaced()
                    && !other.equals(player)
                    && other.position().distanceTo(door.position()) < other.radius() + DOORWAY) {
                return true;
            }
        }
        return false;
    }

    /**
     * A client's own copy of a body that has walked or flown comes to rest a little elsewhere. One that is where it was
     * created, and has never had an order, is in the very same place. So is a door, however it came there.
     */
    private boolean hasMoved(int id) {
        Body body = roster.find(id);
        if (body == null || body.is(PhysicsState.HAS_PHYSICS_BSP)) {
            return false;
        }
        Position post = body.description().position();
        return post == null || body.pilot() != null || WaySearch.level(post, body.position()) > Following.REACHED;
    }

    private static boolean isBeside(Obstacle other, Body body, PositionView place) {
        float reach = other.shape().radius() * other.scale() + BESIDE * footRadius(body);
        return WaySearch.level(other.position(), place) < reach;
    }

    private static float footRadius(Body body) {
        return body.shape().spheres().get(0).radius() * body.scale();
    }

    private <T> @Nullable T ask(Body body, Function<Queries, @Nullable T> question) {
        if (scene == null || !body.isSweepable()) {
            return null;
        }
        Optional<T> answer = scene.guard().create(() -> Optional.ofNullable(question.apply(queries())));
        return answer == null ? null : answer.orElse(null);
    }

    record Foothold(Position position, Vector3fc groundNormal) {}
}

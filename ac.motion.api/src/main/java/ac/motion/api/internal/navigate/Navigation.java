package ac.motion.api.internal.navigate;

import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Pilot;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.query.Queries;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.spi.RoutePlanner;
import ac.motion.api.spi.RouteSearch;
import ac.motion.api.spi.Steering;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One world's route finder, and the sharing of each tick's work among the bodies that wait for routes. It has no state that
 * a snapshot needs: the searches belong to those bodies.
 */
public final class Navigation {
    /** The most work for one search in a tick, in the units of {@link RouteSearch#advance}. */
    private static final int WORK_FOR_ONE = 1000;

    /** The most for all of them together. */
    private static final int WORK_FOR_ALL = 20_000;

    /** Setting up a search counts for this much. */
    private static final int LEAST_WORK = 10;

    /** A body that is no faster than this, in metres a second, is standing. */
    private static final float STANDING = 0.25f;

    /** Room is made for those that have up to this many metres to go. */
    private static final float CLOSE_BEHIND = 40;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    final Terrain terrain;
    private final @Nullable Opened<RoutePlanner> planner;
    private final Roster roster;
    private final Warnings warnings;
    private final List<Plan> waiting = new ArrayList<>();
    private final Vector3f velocity = new Vector3f();

    /** False only if nobody navigates, so that such a world pays nothing. */
    private boolean inUse;

    public Navigation(Plugins plugins, Roster roster, Warnings warnings) {
        CollisionScene scene = plugins.sceneIfAny();
        terrain = new Terrain(scene == null ? Queries.none() : scene.queries(), plugins.assets());
        planner = plugins.routeFinder().apply(terrain);
        this.roster = roster;
        this.warnings = warnings;
    }

    /** What is left of a body's route, if it has one. */
    public static @Nullable Route routeOf(Body body) {
        Travel travel = travelOf(body);
        Course course = travel == null ? null : travel.way.course();
        return course == null ? null : course.restFrom(body.position());
    }

    /**
     * A body's order as clients are to hear of it, who know nothing of routes: the present leg, or null while it stands. It is the same object for as long as there is no news.
     */
    public static @Nullable Movement orderForClients(Body body) {
        Movement order = body.order();
        if (order == null || !order.navigates()) {
            return order;
        }
        Travel travel = travelOf(body);
        return travel == null ? null : travel.leg();
    }

    /** The order as it is to be carried out: a plain one, if it needs no route or there is nothing to find one. */
    public Movement admit(Movement order, int body) {
        if (order.navigates() && planner == null) {
            warnings.warnOnce("Orders to navigate go straight at their goals, because ac.motion.nav is absent.");
        }
        boolean plain = order.navigates() && (planner == null || isOutOfWorld(body) || !needsRoute(order, body));
        return plain ? order.toBuilder().navigates(false).build() : order;
    }

    /** The steering for an admitted order, given the one that the body had for its last. */
    public Steering steeringFor(Movement order, Steering last) {
        Steering plain = last instanceof Navigator navigator ? navigator.plain() : last;
        return order.navigates() ? navigator(plain) : plain;
    }

    /** A steering for one order to navigate, round the body's plain one. */
    Navigator navigator(Steering plain) {
        inUse = true;
        return new Navigator(this, plain);
    }

    /** Does a tick's searching. It comes before any body moves, so that no barrier changes in the middle of it. */
    public void beforeTick(double now) {
        if (!inUse || planner == null) {
            return;
        }
        inUse = false;
        for (int i = 0; i < roster.size(); i++) {
            Travel travel = travelOf(roster.get(i));
            if (travel != null) {
                inUse = true;
                if (travel.way.plan.needsWork()) {
                    waiting.add(travel.way.plan);
                }
            }
        }
        findBarriers();
        // Each tick begins somewhere else in the queue, so that nobody starves when there is too much to do.
        int first = (int) ((Double.doubleToLongBits(now) * MIXER) >>> 40);
        int left = WORK_FOR_ALL;
        for (int i = 0; i < waiting.size() && left > 0; i++) {
            Plan plan = waiting.get((first + i) % waiting.size());
            if (!planner.guard().run(plan, this, (it, navigation) -> it.advance(navigation, WORK_FOR_ONE))) {
                plan.fail();
            }
            left -= Math.max(LEAST_WORK, plan.workDone());
        }
        waiting.clear();
    }

    /** Answers a host at once, however much work that takes. */
    public Route findRoute(RouteRequest request) {
        findBarriers();
        RouteSearch search = search(between(request, terrain.onGround(request.from(), request.walker()), request.to()));
        while (true) {
            search.advance(WORK_FOR_ALL);
            Route route = search.route();
            if (route != null) {
                return route;
            }
        }
    }

    @Nullable
    PositionView positionOf(int entity) {
        Body body = entity == 0 ? null : roster.find(entity);
        return body == null ? null : body.position();
    }

    /** Whether an entity exists but is in no cell, as when it has been picked up. It sends its watchers no word of that. */
    boolean isOutOfWorld(int entity) {
        PositionView position = positionOf(entity);
        return position != null && position.cell() == CellId.NOWHERE;
    }

    boolean isMoving(int entity) {
        Body body = roster.find(entity);
        return body != null && body.entity().measuredVelocity(velocity).lengthSquared() > STANDING * STANDING;
    }

    boolean isNavigating(int entity) {
        Body body = entity == 0 ? null : roster.find(entity);
        return body != null && travelOf(body) != null;
    }

    /** How many others are close behind a body on their ways to its target. */
    int comingBehind(int body, int target) {
        Body quarry = roster.find(target);
        Watch watch = quarry == null ? null : quarry.watchIfAny();

        int coming = 0;
        for (int i = 0; watch != null && i < watch.watcherCount(); i++) {
            Travel other = travelOf(watch.watcher(i));
            coming += other != null && watch.watcher(i).id() != body && other.isComingTo(target, CLOSE_BEHIND) ? 1 : 0;
        }
        return coming;
    }

    /** Where there is no geometry nothing is in the way. Where there is no finder, only the straight line is tried. */
    RouteSearch search(RouteRequest request) {
        boolean startKnown = terrain.hasGeometry(request.from());
        boolean bothKnown = startKnown && terrain.hasGeometry(request.to());
        boolean tooFar = bothKnown && request.from().distanceTo(request.to()) > Queries.MAX_LENGTH;
        boolean noSuchGoal =
                startKnown && !bothKnown && terrain.isNoSuchCell(request.to().cell());
        if (tooFar || noSuchGoal) {
            return new KnownRoute(Route.toNearest(List.of(request.from()), 0));
        } else if (!bothKnown) {
            return new KnownRoute(Route.found(List.of(request.from(), request.to())));
        }
        Position from = Position.copyOf(terrain.withRoom(request.from(), request.walker()));
        RouteRequest settled = between(request, from, terrain.onGround(request.to(), request.walker()));
        if (planner != null) {
            return planner.instance().search(settled);
        }
        List<Position> line = List.of(settled.from(), settled.to());
        return new KnownRoute(terrain.canReach(settled) ? Route.found(line) : Route.toNearest(line.subList(0, 1), 0));
    }

    /** Whether an order needs a route. One to get away from its goal, or one that ends at once, is a plain order. */
    private static boolean needsRoute(Movement order, int body) {
        MoveParameters parameters = order.parameters();
        boolean flees = parameters.has(MoveParameters.MOVE_AWAY) && !parameters.has(MoveParameters.MOVE_TOWARDS);
        boolean atItself = order.kind() == Movement.Kind.MOVE_TO_ENTITY && order.target() == body;
        return !flees && !atItself && parameters.speed() > Frame.EPSILON;
    }

    private static @Nullable Travel travelOf(Body body) {
        Pilot pilot = body.pilot();
        return pilot != null && pilot.steering() instanceof Navigator navigator ? navigator.travel() : null;
    }

    private void findBarriers() {
        for (int i = 0; i < roster.size(); i++) {
            Body body = roster.get(i);
            if (body.isPlaced()) {
                terrain.barriers.offer(body.obstacle());
            }
        }
        terrain.barriers.settle();
    }

    private static RouteRequest between(RouteRequest request, PositionView from, PositionView to) {
        return RouteRequest.of(request.walker(), from, to)
                .withReach(request.reach())
                .withTarget(request.target());
    }
}

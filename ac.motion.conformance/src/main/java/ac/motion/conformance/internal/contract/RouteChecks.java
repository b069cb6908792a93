package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.Position;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.RouteContext;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.RoutePlanner;
import ac.motion.api.spi.RouteSearch;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The checks of a route finder, in the {@link Pen}. */
public final class RouteChecks {
    private static final int SLICE = 5;
    private static final int MOST_SLICES = 1_000_000;

    private final RouteFinder finder;
    private final CollisionResolver resolver;
    private final Consumer<WorldBuilder> settings;

    /** That of the latest world. */
    private final List<RoutePlanner> planner = new ArrayList<>();

    public RouteChecks(RouteFinder finder, CollisionResolver resolver, Consumer<WorldBuilder> settings) {
        this.finder = finder;
        this.resolver = resolver;
        this.settings = settings;
    }

    public void findsWaysThatCanBeWalked() {
        inNewWorld((world, walker) -> {
            Route route = world.findRoute(walker, Pen.INSIDE);
            List<Position> waypoints = route.waypoints();
            assertEquals(Route.Status.FOUND, route.status(), "It did not find the gap in the pen.");
            assertTrue(
                    waypoints.get(0).distanceTo(Pen.SOUTH) < 0.1 && route.end().distanceTo(Pen.INSIDE) <= 0.5,
                    () -> route + " does not lead from the start to the goal. Make the start its first waypoint.");
            WalkResult walk = new WalkResult();
            for (int i = 1; i < waypoints.size(); i++) {
                world.queries()
                        .walk(
                                walker.mover(),
                                waypoints.get(i - 1),
                                waypoints.get(i),
                                0.05f,
                                QueryFilter.NO_BODIES,
                                walk);
                assertTrue(
                        walk.outcome() == WalkOutcome.ARRIVED && walk.obstruction() == Obstruction.NONE,
                        "Leg " + i + " of " + route + " cannot be walked. Prove each leg with Queries.walkStraight.");
            }
            assertEquals(
                    2,
                    world.findRoute(walker, Pen.FAR_SOUTH).waypoints().size(),
                    "Go straight where nothing is in the way.");
        });
    }

    public void heedsBarriersAsTheyChange() {
        String advice = " Walk with RouteContext.barriers(), and keep what is learnt under barriersNear().";
        inNewWorld((world, walker) -> {
            for (int round = 0; round < 2; round++) {
                Entity gate = world.spawn(Spawn.builder(2)
                        .setup(Pen.POST)
                        .traits(Set.of())
                        .position(Pen.GAP)
                        .build());
                assertNotEquals(
                        Route.Status.FOUND,
                        world.findRoute(walker, Pen.INSIDE).status(),
                        "It went through a gate." + advice);
                world.remove(gate);
                assertEquals(
                        Route.Status.FOUND,
                        world.findRoute(walker, Pen.INSIDE).status(),
                        "It kept to a gate that has gone." + advice);
            }
        });
    }

    public void isTheSameWhateverItRemembers() {
        inNewWorld((world, walker) -> {
            long first = stepsOf(searchIntoPen(walker));
            world.findRoute(RouteRequest.of(walker.mover(), Pen.INSIDE, Pen.FAR_SOUTH));
            assertEquals(
                    first,
                    stepsOf(searchIntoPen(walker)),
                    "The same search took other steps the second time. Count work the same whether it is done or remembered.");
        });
    }

    public void canBePausedAndCopied() {
        inNewWorld((world, walker) -> {
            RouteSearch search = searchIntoPen(walker);
            search.advance(SLICE);
            assertNull(
                    search.route(),
                    "It found the way round the pen in one small slice. Stop when the work is used up.");
            RouteSearch copy = search.copy();
            assertEquals(
                    stepsOf(search),
                    stepsOf(copy),
                    "A copy did not repeat its search. Let copy() share nothing that changes.");
            RouteSearch whole = searchIntoPen(walker);
            whole.advance(Integer.MAX_VALUE);
            assertEquals(whole.route(), search.route(), "The route depends on how the work is divided.");
        });
    }

    private RouteSearch searchIntoPen(Entity walker) {
        return planner.get(0).search(RouteRequest.of(walker.mover(), Pen.SOUTH, Pen.INSIDE));
    }

    /** Finishes a search in small slices, and gives a hash of every slice's work and state, and of the route. */
    private static long stepsOf(RouteSearch search) {
        StateHash hash = new StateHash();
        for (int slice = 0; search.route() == null; slice++) {
            assertTrue(slice < MOST_SLICES, "The search does not end.");
            hash.add(search.advance(SLICE));
            search.hash(hash);
        }
        Objects.requireNonNull(search.route()).hash(hash);
        return hash.value();
    }

    private void inNewWorld(BiConsumer<MotionWorld, Entity> check) {
        RouteFinder watched = new RouteFinder() {
            @Override
            public String id() {
                return finder.id();
            }

            @Override
            public RoutePlanner open(WorldContext world, RouteContext surroundings) {
                planner.add(0, finder.open(world, surroundings));
                return planner.get(0);
            }
        };
        try (MotionWorld world = MotionWorlds.bare(settings)
                .with(new Pen())
                .with(resolver)
                .with(watched)
                .build()) {
            check.accept(
                    world,
                    world.spawn(Spawn.builder(1)
                            .setup(Arena.SETUP)
                            .position(Pen.SOUTH)
                            .build()));
        }
    }
}

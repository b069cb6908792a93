package ac.motion.acceptance.routes;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

/** Seeded pairs of places, for both setups at three scales. {@code -Droutes.pairs=2000} runs the whole survey. */
class RouteSurveyTest {
    private static final int PAIRS = Integer.getInteger("routes.pairs", 72);
    private static final long SEED = Long.getLong("routes.seed", 1);
    private static final int[] SETUPS = {Fixtures.HUMAN, Trip.CREATURE};
    private static final float[] SCALES = {0.6f, 1, 1.3f};

    /** Between random places, and from a random place to where a body came to by running about from there. */
    @Test
    void routesAreWalkedToTheirEndsAndNoWayIsNeverSaidWhereAWalkerGotThrough() {
        List<String> notWalked = new ArrayList<>();
        List<String> denied = new ArrayList<>();
        int deniedAfterLunge = 0;
        int found = 0;
        try (Trip trip = new Trip()) {
            for (int pair = 0; pair < PAIRS; pair++) {
                Random random = randomFor(pair);
                District district = District.values()[pair / 12 % District.values().length];
                Entity body = spawn(trip, pair);
                Position from = district.draw(random, trip.world.queries(), body.mover());
                boolean wanders = pair / 6 % 2 == 0;
                Wanderer wanderer = new Wanderer(trip, body, from);
                Position to = wanders
                        ? wanderer.runAbout(random.nextInt(district == District.DUNGEON ? 200 : 40) + 1, random)
                        : district.draw(random, trip.world.queries(), body.mover());
                trip.world.place(body, from);
                Route route = trip.world.findRoute(body, to);
                String name = "pair " + pair + " at scale " + body.scale() + " from " + from + " to " + to;
                if (route.status() == Route.Status.FOUND) {
                    found++;
                    if (!walks(trip, body, to, route)) {
                        notWalked.add(name + " ended at " + body.position() + " with " + trip.resultsOf(body));
                    }
                } else if (wanderer.hasLunged()) {
                    deniedAfterLunge++;
                } else if (wanders) {
                    denied.add(name);
                }
                trip.world.remove(body);
            }
        }
        System.out.printf(
                "%d pairs: %d routes found, %d not walked, %d wrongly denied, %d denied after a lunge%n",
                PAIRS, found, notWalked.size(), denied.size(), deniedAfterLunge);

        assertThat(found).isGreaterThan(PAIRS * 3 / 4);
        assertThat(denied).isEmpty();
        assertThat(notWalked).hasSizeLessThanOrEqualTo(found / 200);
    }

    /** Both ends are near one prop, and the straight line between them is barred. */
    @Test
    void onOpenGroundARouteIsWithinATenthOfTheShortest() {
        Map<Integer, OpenGroundMap> maps = new HashMap<>();
        double worst = 0;
        double sum = 0;
        List<String> notWalked = new ArrayList<>();
        try (Trip trip = new Trip()) {
            for (int pair = 0; pair < PAIRS; pair++) {
                Random random = randomFor(pair);
                Entity body = spawn(trip, pair);
                OpenGroundMap map = maps.computeIfAbsent(pair % 6, physique -> new OpenGroundMap(body.mover()));
                Vector2d centre = OpenGroundMap.CENTRES.get(random.nextInt(OpenGroundMap.CENTRES.size()));
                Vector2d from;
                Vector2d to;
                do {
                    from = near(centre, random);
                    to = near(centre, random);
                } while (!map.isFree(from, from) || !map.isFree(to, to) || map.isFree(from, to));
                Route route = trip.world.findRoute(RouteRequest.of(body.mover(), place(from), place(to)));
                double ratio = route.length() / map.shortest(from, to);

                assertThat(route.status()).as("pair %d: %s", pair, route).isEqualTo(Route.Status.FOUND);
                trip.world.place(body, place(from));
                if (!walks(trip, body, place(to), route)) {
                    notWalked.add("pair " + pair + " ended at " + body.position());
                }
                worst = Math.max(worst, ratio);
                sum += ratio;
                trip.world.remove(body);
            }
        }
        System.out.printf(
                "%d routes: %.3f of the shortest on average, %.3f at worst, %d not walked%n",
                PAIRS, sum / PAIRS, worst, notWalked.size());

        assertThat(worst).isBetween(1.0, 1.1);
        assertThat(notWalked).hasSizeLessThanOrEqualTo(PAIRS / 200);
    }

    private static Random randomFor(int pair) {
        return new Random(new Random(SEED).nextLong() + pair * 0x9E3779B97F4A7C15L);
    }

    private static Entity spawn(Trip trip, int pair) {
        return trip.world.spawn(Spawn.builder(pair + 1)
                .setup(SETUPS[pair % 2])
                .scale(SCALES[pair % 3])
                .controller(Controller.HOST)
                .position(Fixtures.flat(100, 100, 0))
                .build());
    }

    /** It must get there at no less than half its speed on the level, with ten seconds to search and turn. */
    private static boolean walks(Trip trip, Entity body, Position to, Route route) {
        trip.resultsOf(body).clear();
        trip.world.order(body, Trip.running(Movement.navigateTo(to)));
        trip.finish(body, 10 + route.length() / (2 * Math.min(1, body.scale())));
        return trip.resultsOf(body).equals(List.of(MotionResult.SUCCESS))
                && body.position().distanceTo(to) <= 0.6 + body.radius() + 0.01;
    }

    /** Most places are close to the prop, where a route's detour is the greatest share of its length. */
    private static Vector2d near(Vector2d centre, Random random) {
        double range = random.nextBoolean() ? 4 : 10;
        return new Vector2d(2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1)
                .mul(range)
                .add(centre);
    }

    private static Position place(Vector2d point) {
        return Trip.amongProps((float) point.x, (float) point.y);
    }
}

package ac.motion.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every expected value comes from the fixture's plan. Positions are a cell, or a landblock outdoors, then x, y and z. */
class QueriesTest {
    private static final QueryFilter WORLD = QueryFilter.NO_BODIES;

    private final MotionWorld world = Fixtures.world(Profile.RETAIL).build();
    private final Queries queries = world.queries();
    private final QueryResult result = new QueryResult();

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            level ground    | 0   | A9B4 100 100 30   | 30 0 -20 | A9B40025 115 100 20        | 0 0 1
            over a border   | 0   | A9B4 180 48 24    | 60 0 0   | AAB40002 12 48 24          | -0.3162 0 0.9487
            a cliff         | 0   | A9B3 132 180 38   | 0 -50 0  | A9B3002F 132 156 38        | 0 0.8321 0.5547
            a wall          | 0   | A8B4 60 100 21    | 0 16 0   | A8B40015 60 107.75 21      | 0 -1 0
            a turned wall   | 0   | A8B4 60 125 21    | 0 16 0   | A8B40016 60 131.6464 21    | 0.7071 -0.7071 0
            a pillar        | 0   | A8B4 84.45 50 21  | 0 16 0   | A8B4001B 84.45 59.4 21     | 0.6 -0.8 0
            a pillar's top  | 0   | A8B4 84.2 60 30   | 0 0 -20  | A8B4001B 84.2 60 24        | 0 0 1
            a boulder       | 0   | A8B4 84 100 21.6  | 0 16 0   | A8B4001D 84 107.2 21.6     | 0 -0.8 0.6
            the building    | 0   | A8B4 170 135 21   | -50 0 0  | A8B4002E 136 135 21        | 1 0 0
            in at the door  | 0   | A8B4 170 132 21   | -50 0 0  | A8B40101 128.5 132 21      | 1 0 0
            out at the door | 0   | A8B40101 130 132 22 | 40 0 -4 | A8B40036 150 132 20       | 0 0 1
            three rooms     | 0   | 01AB0100 6 -10 1  | 40 0 0   | 01AB0102 28 -10 1          | -1 0 0
            the ramp        | 0   | 01AB0102 26 -10 1.5 | 0 -40 0 | 01AB0104 26 -26.5 1.5     | 0 0.2873 0.9578
            a ceiling       | 0   | 01AB0100 10 -10 1 | 0 0 40   | 01AB0100 10 -10 5          | 0 0 -1
            an indoor pillar | 0  | 01AB0105 8 -39 0  | 20 0 0   | 01AB0105 14.25 -39 0       | -1 0 0
            ball on ground  | 2   | A9B4 100 100 30   | 0 0 -20  | A9B40025 100 100 22        | 0 0 1
            ball on a slope | 1   | A9B3 60 100 60    | 0 0 -40  | A9B30015 60 100 39.118     | -0.4472 0 0.8944
            ball on a brink | 1   | A9B3 132 144.6 70 | 0 0 -40  | A9B3002F 132 144.6 56.8    | 0 0.6 0.8
            ball at a wall  | 0.5 | A8B4 60 100 21    | 0 16 0   | A8B40015 60 107.25 21      | 0 -1 0
            ball at an edge | 0.5 | A8B4 66.3 100 21  | 0 16 0   | A8B40015 66.3 107.35 21    | 0.6 -0.8 0
            ball at a corner | 0.7 | A8B4 66.2 100 23.3 | 0 16 0 | A8B40015 66.2 107.15 23.3  | 0.2857 -0.8571 0.4286
            ball at a pillar | 0.5 | A8B4 84 50 21    | 0 16 0   | A8B4001B 84 58.75 21       | 0 -1 0
            ball in a room  | 0.3 | 01AB0100 10 -7 2  | 20 0 0   | 01AB0100 14.7 -7 2         | -1 0 0
            """)
    void aCastStopsAtTheFirstContact(String name, float radius, String from, String path, String end, String normal) {
        QueryAnswer answer = queries.sweepSphere(at(from), vector(path), radius, WORLD, result);

        assertThat(answer).isEqualTo(QueryAnswer.HIT).isEqualTo(result.answer());
        assertThat(result.pose().distanceTo(at(end))).as("%s", result).isLessThan(1e-3f);
        // A point on a border is in either cell.
        assertThat(result.pose().cell())
                .as("%s", result)
                .isBetween(at(end).cell(), at(end).cell() + (name.endsWith("border") ? 1 : 0));
        assertThat(result.distance()).isCloseTo(at(from).distanceTo(at(end)), within(1e-3f));
        assertThat(result.normal().distance(vector(normal)))
                .as("%s", result.normal())
                .isLessThan(1e-3f);
        assertThat(result.entityId()).isZero();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "over the wall, 0, A8B4 60 100 23.01, 0 16 0, A8B40015 60 116 23.01",
        "across a corner of four landblocks, 0, A9B4 190 189 40, 10 10 0, AAB50001 8 7 40",
        "up from the ground, 0, A9B4 100 100 20, 0 0 5, A9B40025 100 100 25",
        "away from a wall that it overlaps, 0.5, A8B4 60 107.5 21, 0 -2 0, A8B40015 60 105.5 21",
        "a ball through the door, 0.9, A8B4 140 132 21.2, -8 0 0, A8B40101 132 132 21.2",
        "a ball that rolls over cells, 0.48, A9B4 100 100 20.48, 60 30 0, A9B40036 160 130 20.48",
        "a ball that rolls through rooms, 0.48, 01AB0100 6 -10 0.48, 20 0 0, 01AB0102 26 -10 0.48",
        "no way at all, 0, A9B4 100 100 21, 0 0 0, A9B40025 100 100 21"
    })
    void aClearCastEndsInTheCellOfItsEnd(String name, float radius, String from, String path, String end) {
        assertThat(queries.sweepSphere(at(from), vector(path), radius, WORLD, result))
                .isEqualTo(QueryAnswer.CLEAR);

        assertThat(result.pose().cell()).isEqualTo(at(end).cell());
        assertThat(result.pose().distanceTo(at(end))).isLessThan(1e-3f);
        assertThat(result.normal().length()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"A7B4 100 100 21", "A8B4 20 100 21", "01AB0100 100 100 1", "01AB0200 10 -10 1"})
    void aCastFromOrIntoNothingCannotTell(String from) {
        assertThat(queries.ray(at(from), vector("-50 0 0"), WORLD, result)).isEqualTo(QueryAnswer.NO_GEOMETRY);
        assertThat(result.distance()).isLessThanOrEqualTo(20);
    }

    @Test
    void noRayOrSphereFindsAWayOutOfTheDungeon() {
        Random random = new Random(1);
        Pose from = new Pose().set(at("01AB0100 10 -10 1"));
        Set<Integer> visited = new HashSet<>();
        for (int bounce = 0; bounce < 4000; bounce++) {
            // Whole numbers aim many casts exactly along seams and into corners.
            Vector3f path = new Vector3f(random.nextInt(-4, 5), random.nextInt(-4, 5), random.nextInt(-1, 2) / 2f);
            if (path.length() > 0) {
                queries.sweepSphere(from, path.normalize(80), bounce % 2 * 0.2f, WORLD, result);
                assertThat(result.answer()).as("from %s along %s", from, path).isEqualTo(QueryAnswer.HIT);
                path.normalize(result.distance() * random.nextFloat(0.9f));
                visited.add(from.setCell(queries.cellAt(moved(from, path))).cell());
            }
        }

        assertThat(visited).hasSize(9);
    }

    @Test
    void theFilterChoosesAmongEntities() {
        world.spawn(Fixtures.human(1, Fixtures.flat(100, 100, 0)).build());
        world.spawn(Fixtures.human(2, Fixtures.flat(100, 104, 0))
                .physicsState(PhysicsState.ETHEREAL)
                .build());
        world.spawn(Spawn.builder(3)
                .setup(0x02000002)
                .scale(2)
                .position(Fixtures.flat(100, 108, 0))
                .build());
        world.spawn(Spawn.builder(4)
                .setup(0x02000015)
                .traits(Set.of())
                .position(Fixtures.flat(100, 112, 0))
                .build());

        assertThat(firstHit(QueryFilter.ALL_BODIES)).isEqualTo("1 at 99520 mm");
        assertThat(firstHit(QueryFilter.ALL_BODIES.except(1))).isEqualTo("2 at 103520 mm");
        assertThat(firstHit(QueryFilter.SOLID_BODIES.except(1))).isEqualTo("3 at 106800 mm");
        assertThat(firstHit(QueryFilter.SOLID_OBJECTS)).isEqualTo("4 at 111900 mm");
        assertThat(firstHit(WORLD)).isEqualTo("0 at 116000 mm");
    }

    @ParameterizedTest
    @CsvSource({
        "A8B4 60 100 21, A8B4 60 116 21, HIT",
        "A8B4 60 100 21, A8B4 60 107.75 21, CLEAR",
        "A9B4 100 100 22, A8B4 180 100 20, CLEAR",
        "A9B4 180 48 22, AAB4 150 48 22, HIT",
        "A8B4 150 132 21, A8B40101 130 132 21, CLEAR",
        "A8B4 150 132 21, A8B40101 130 136 21, HIT",
        "01AB0100 6 -10 1, 01AB0102 27 -10 1, CLEAR",
        "01AB0100 6 -10 1, 01AB0103 27 -15 1, HIT",
        "A8B4 20 100 21, A7B4 100 100 21, NO_GEOMETRY"
    })
    void aLineOfSight(String from, String to, QueryAnswer answer) {
        assertThat(queries.lineOfSight(at(from), at(to), WORLD)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource({
        "AAB4 30 20 50, 23.5, false",
        "A9B4 100 100 20, 20, false",
        "A9B4 222 20 50, 23.5, false",
        "A8B4 60 84 30, 21, false",
        "A8B4 132 132 30, 24, false",
        "A8B4 132 132 22, 20, false",
        "B2B4 100 100 19.105, 19.1, true",
        "01AB0107 10 -27.2 2, -0.75, false",
        "01AB0105 22.9 -36 6, -2, false"
    })
    void theGroundBelowAPoint(String from, float height, boolean water) {
        assertThat(queries.groundBelow(at(from), 100, WORLD, result)).isEqualTo(QueryAnswer.HIT);

        assertThat(result.pose().z()).isCloseTo(height, within(1e-3f));
        assertThat(result.distance()).isCloseTo(at(from).z() - height, within(1e-3f));
        assertThat(result.isWater()).isEqualTo(water);
    }

    @Test
    void groundThatIsTooFarDownIsNotFound() {
        assertThat(queries.groundBelow(at("A9B4 100 100 30"), 9.9f, WORLD, result))
                .isEqualTo(QueryAnswer.CLEAR);
    }

    @ParameterizedTest
    @CsvSource({
        "A9B4 100 50 20, A9B40023",
        "A9B4 193.5 -0.5 20, AAB30008",
        "A8B4 132 132 21, A8B40101",
        "A8B4 132 132 25, A8B4002E",
        "A8B40101 140 132 21, A8B4002E",
        "01AB0100 26 -25 2, 01AB0104",
        "01AB0100 20 -20 1, 00000000",
        "A7B4 100 100 20, 00000000"
    })
    void theCellAtAPoint(String point, String cell) {
        assertThat(CellId.format(queries.cellAt(at(point)))).isEqualTo("0x" + cell);
    }

    @Test
    void aTrialPlacementSaysWhereASpawnWouldStand() {
        Setup human = GameFiles.open(Fixtures.DAT).setup(Fixtures.HUMAN);
        Position inPillar = at("A8B4 84 60 20");
        assertThat(queries.findRoom(human, 1, inPillar, false, WORLD, result)).isEqualTo(QueryAnswer.HIT);
        assertThat(queries.findRoom(human, 1, at("A7B4 84 60 20"), true, WORLD, result))
                .isEqualTo(QueryAnswer.NO_GEOMETRY);
        assertThat(queries.findRoom(human, 1, at("01AB0100 10 -2 0"), true, WORLD, result))
                .as("in the rock behind a room's wall")
                .isEqualTo(QueryAnswer.HIT);

        assertThat(queries.findRoom(human, 1, inPillar, true, WORLD, result)).isEqualTo(QueryAnswer.CLEAR);
        assertThat(result.distance()).isCloseTo(4 / 3f, within(1e-3f));
        assertThat(result.normal().z()).isEqualTo(1);
        Position found = Position.copyOf(result.pose());
        assertThat(Position.copyOf(
                        world.spawn(Fixtures.human(7, inPillar).build()).position()))
                .isEqualTo(found);

        assertThat(queries.findRoom(human, 1, found, false, WORLD, result)).isEqualTo(QueryAnswer.CLEAR);
        assertThat(queries.findRoom(human, 1, found, false, QueryFilter.ALL_BODIES, result))
                .isEqualTo(QueryAnswer.HIT);
        assertThat(result.entityId()).isEqualTo(7);
    }

    private String firstHit(QueryFilter filter) {
        queries.ray(at("A9B4 100 96 20.48"), vector("0 20 0"), filter, result);
        return result.entityId() + " at " + Math.round(result.pose().y() * 1000) + " mm";
    }

    private static Pose moved(Pose pose, Vector3f by) {
        pose.translate(by.x, by.y, by.z);
        return pose;
    }

    static Position at(String text) {
        String[] words = text.split(" ", 2);
        int id = Integer.parseUnsignedInt(words[0], 16);
        Vector3f origin = vector(words[1]);
        return Position.of(words[0].length() == 4 ? (id << 16) | 1 : id, origin.x, origin.y, origin.z, 0);
    }

    static Vector3f vector(String text) {
        String[] words = text.split(" ", -1);
        return new Vector3f(Float.parseFloat(words[0]), Float.parseFloat(words[1]), Float.parseFloat(words[2]));
    }
}

package ac.motion.collision.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.SweepResult;
import ac.motion.collision.internal.geometry.Vec;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A human is placed, and then swept once for each row. A row without a start goes on from the one before. */
class SweepTest {
    private static final String TERRAIN = """
            A9B4 100 191.9 20  | 0 0.25 0     | A9B50021 100 0.15 20.005   | 0 0 1            |        |
            A9B3 60 100 38     | 0.25 0 0     | A9B3 60.2 100 38.105       | -0.4472 0 0.8944 |        |
            A9B3 60 100 38     | -0.25 0 0    | A9B3 59.75 100 37.88       | -0.4472 0 0.8944 |        |
            AAB4 47 71 28      | 1.5 1.5 0    | AAB40014 48.5 72.5 27.922  | 0 0.1644 0.9864  |        |
            A9B3 132 168.1 20  | 0.1 -0.25 0  | A9B3 132 168.1 20.005      | 0 0 1            | 0 1 0  | stop
                               | 0.1 -0.25 0  | A9B3 132.1 168.1 20.005    | 0 0 1            |        |
            A9B3 132 143.9 56  | 0.1 0.25 0   | A9B3 132.1 143.9 56.005    | 0 0 1            | 0 -1 0 |
                               | 0.1 0.25 0   | A9B3 132.2 143.9 56.005    | 0 0 1            |        |
                               | 0 0.25 0     | A9B3 132.2 143.9 56.005    | 0 0 1            | 0 -1 0 | stall
            A9B4 100 100 22    | 0.5 0 -2.2   | A9B4 100.5 100 20.005      | 0 0 1            | 0 0 1  | environment
            """;

    private static final String ROUND_PROPS = """
            A8B4 84.3 58.7 20   | 0 0.25 0   | A8B4 84.355 58.713 20.005 | 0 0 1 | 0.225 -0.974 0      |
            A8B4 84 58.7 20     | 0 0.25 0   | A8B4 84 58.7 20.005       | 0 0 1 | 0 -1 0              | stop
            A8B4 84 82.4 20     | 0 0.25 0   | A8B4 84 82.65 20.405      | 0 0 1 |                     | water
            A8B4 84.3 106.55 20 | 0 0.25 0   | A8B4 84.35 106.56 20.005  | 0 0 1 | 0.191 -0.924 -0.331 |
            A8B4 84.2 60 26     | 0 0.3 -2.2 | A8B4 84.2 60.272 24.005   | 0 0 1 |                     | water environment
            """;

    private static final String POLYGONS = """
            A8B4 60 107.2 20          | 0.2 0.2 0   | A8B4 60.2 107.2 20.005      | 0 0 1 | 0 -1 0         |
                                      | 0.2 0.2 0   | A8B4 60.4 107.2 20.005      | 0 0 1 |                |
                                      | 0 0.2 0     | A8B4 60.4 107.2 20.005      | 0 0 1 | 0 -1 0         | stop
            A8B4 60.6 131.5 20        | 0 0.25 0    | A8B4 60.725 131.625 20.005  | 0 0 1 | 0.707 -0.707 0 |
            A8B4 60 57.4 20           | 0 0.25 0    | A8B4 60 57.65 20.405        | 0 0 1 |                |
                                      | 0 0.25 0    | A8B4 60 57.9 20.405         | 0 0 1 |                |
            A8B4 60.3 81.4 20         | 0.1 0.25 0  | A8B4 60.4 81.4 20.005       | 0 0 1 | 0 -1 0         |
            A8B4 60.3 84.5 23         | 0 0.3 -2.2  | A8B4 60.3 84.772 21.005     | 0 0 1 |    | environment
            A8B4 136.2 132.1 20       | -0.4 0 0    | A8B40100 135.8 132.1 20.005 | 0 0 1 |                |
                                      | -0.4 0 0    | A8B40101 135.4 132.1 20.005 | 0 0 1 |                |
            01AB0104 26.4 -25 1.2     | 0 -0.25 0   | 01AB 26.4 -25.229 1.145     | 0 0.2873 0.9578 |      |
            01AB0105 23.1 -36.5 3.005 | -0.25 0.1 0 | 01AB 22.85 -36.4 3.005      | 0 0 1 |                |
                                      | -0.25 0.1 0 | 01AB 22.85 -36.3 3.005      | 0 0 1 | 1 0 0          |
                                      | -0.25 0.1 0 | 01AB 22.85 -36.2 3.005      | 0 0 1 |                |
            """;

    private static final String OVER_THE_EDGE = """
            A9B3 132 143.9 56         | 0.1 0.25 0  | A9B3002F 132.1 144.15 56.005 | 0 0 0 | |
            01AB0105 23.1 -36.5 3.005 | -0.25 0.1 0 | 01AB 22.85 -36.4 3.005       | 0 0 1 | |
                                      | -0.25 0.1 0 | 01AB 22.6 -36.3 3.005        | 0 0 0 | |
            """;

    @ParameterizedTest
    @ValueSource(strings = {TERRAIN, ROUND_PROPS, POLYGONS})
    void endsWhereRetailDoes(String table) {
        run(table, PhysicsState.DEFAULT);
    }

    @Test
    void withoutEdgeSlideAWalkerGoesOverTheEdge() {
        run(OVER_THE_EDGE, PhysicsState.DEFAULT & ~PhysicsState.EDGE_SLIDE);
    }

    @Test
    void everyStepOfALongSweepIsResolvedSoThatNoWallIsJumped() {
        Dummy body = Dummy.human(Fixture.scene(), 1, "A8B4 60 100 20").move(0, 16, 0);

        // The wall's face is at 107.75, and the body stops less than one step short of touching it.
        assertThat(body.pose.y()).isBetween(107.75f - 2 * 0.48f, 107.75f - 0.48f);
    }

    @Test
    void aTinyBodyOrAnEndlessPathTakesABoundedNumberOfSteps() {
        Dummy speck = new Dummy(Fixture.scene(), 1, Fixture.HUMAN).withState(0);
        speck.scale = 1e-9f;

        // Ten thousand steps of a centimetre.
        assertThat(speck.put("A9B40025 100 100 30").move(0, 0, 90_000).pose.z()).isCloseTo(130, within(0.01f));
    }

    @Test
    void aPathThatIsNotFiniteFails() {
        Dummy body = Dummy.human(Fixture.scene(), 1, "A9B4 100 100 20");

        assertThat(body.move(Double.NaN, 0, 0).result.status()).isEqualTo(SweepResult.Status.FAILED);
        assertThat(body.move(0, Double.POSITIVE_INFINITY, 0).result.status()).isEqualTo(SweepResult.Status.FAILED);
    }

    @ParameterizedTest
    @CsvSource({"false, 45", "true, 90"})
    void aRefusedLastStepLosesItsShareOfTheTurnUnlessTheHeadingIsFree(boolean free, float heading) {
        Setup ball = Setup.builder(1)
                .addSphere(Sphere.of(0, 0, 0.48f, 0.48f))
                .allowsFreeHeading(free)
                .build();
        Dummy body = new Dummy(Fixture.scene(), 1, ball).place(Fixture.position("A8B4 60 106.7 20"), false);

        body.move(0, 0.8, 0, -Math.PI / 2, false);

        Fixture.assertAt("A8B4 60 107.1 20", body.pose);
        assertThat(body.pose.heading()).isCloseTo(heading, within(1e-3f));
    }

    @Test
    void aSweepIntoAnAbsentBlockGivesThePoseThere() {
        Dummy body = Dummy.human(Fixture.scene(), 1, "A8B4 0.5 100 20").move(-2, 0, 0);

        assertThat(body.result.status()).isEqualTo(SweepResult.Status.NO_GEOMETRY);
        Fixture.assertAt("A7B4003D 190.5 100 20.005", body.result.pose());

        body.pose.set(body.result.pose());
        assertThat(body.move(0, 30, 0).result.status()).isEqualTo(SweepResult.Status.NO_GEOMETRY);
        Fixture.assertAt("A7B4003E 190.5 130 20.005", body.result.pose());
    }

    private static void run(String table, int state) {
        Dummy body = null;
        for (String line : table.lines().toList()) {
            String[] row = line.split("\\|", -1);
            if (!row[0].isBlank()) {
                body = Dummy.human(Fixture.scene(), 1, row[0]).withState(state);
            }
            Vec step = Fixture.vec(row[1]);
            SweepResult result = body.move(step.x, step.y, step.z).result;
            try {
                check(row, result);
            } catch (AssertionError e) {
                throw new AssertionError(line + e.getMessage(), e);
            }
        }
    }

    private static void check(String[] row, SweepResult result) {
        Footing footing = result.footing();
        assertThat(result.status()).isEqualTo(SweepResult.Status.DONE);
        Fixture.assertAt(row[2], result.pose());
        Fixture.assertNear(row[3], footing.normalX(), footing.normalY(), footing.normalZ());
        Vector3fc normal = result.collisionNormal();
        assertThat(normal == null).as("no collision normal").isEqualTo(row[4].isBlank());
        assertThat(footing.isSliding()).isEqualTo(normal != null);
        if (normal != null) {
            Fixture.assertNear(row[4], normal.x(), normal.y(), normal.z());
        }
        assertThat(result.stopped()).as("stop").isEqualTo(row[5].contains("stop"));
        assertThat(result.hitEnvironment()).as("environment").isEqualTo(row[5].contains("environment"));
        assertThat(footing.isWater()).as("water").isEqualTo(row[5].contains("water"));
        assertThat(footing.stalls()).isEqualTo(row[5].contains("stall") ? 1 : 0);
    }
}

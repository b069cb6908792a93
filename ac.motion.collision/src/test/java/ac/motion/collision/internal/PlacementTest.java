package ac.motion.collision.internal;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.SweepResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private final GeometryScene scene = Fixture.scene();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            on the ground       | A9B4 100 100 20       | A9B40025 100 100 20.005    | 0 0 1           | false
            1.4 m up            | A9B4 100 100 21.4     | A9B40025 100 100 20.005    | 0 0 1           | false
            1.6 m up            | A9B4 100 100 21.6     | A9B40025 100 100 21.6      | 0 0 0           | false
            buried              | A9B4 100 100 3        | A9B40025 100 100 20.005    | 0 0 1           | false
            on a cell corner    | A9B4 96 96 20         | A9B40024 96 96 20.005      | 0 0 1           | false
            on a block border   | A9B4 0 100 20         | A8B4003D 192 100 20.005    | 0 0 1           | false
            on a steep face     | A9B3 132 156 38       | A9B3002F 132 156 38.005    | 0 0.8321 0.5547 | false
            in water            | B2B4 100 100 20       | B2B40025 100 100 19.105    | 0 0 1           | true
            inside the pillar   | A8B4 84 60 20         | A8B4001B 84 61.333 20.005  | 0 0 1           | false
            inside the wall     | A8B4 60 108 20        | A8B40015 60 108.889 20.005 | 0 0 1           | false
            in a room's wall    | 01AB0100 5.2 -7 0.005 | 01AB0100 5.48 -7 0.005     | 0 0 1           | false
            in the wrong room   | 01AB0100 20 -10 0     | 01AB0101 20 -10 0.005      | 0 0 1           | false
            in the doorway      | A8B4 135.8 132.1 20   | A8B40100 135.8 132.1 20.005| 0 0 1           | false
            """)
    void findsRoomAndSettles(String name, String asked, String placed, String normal, boolean water) {
        Dummy body = Dummy.human(scene, 1, asked);

        assertThat(body.result.status()).isEqualTo(SweepResult.Status.DONE);
        Fixture.assertAt(placed, body.pose);
        Fixture.assertNear(normal, body.footing.normalX(), body.footing.normalY(), body.footing.normalZ());
        assertThat(body.footing.isWater()).isEqualTo(water);
        assertThat(body.footing.isSliding()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"B6B4 100 100 0", "01AB0100 5.2 -7 0"})
    void failsInTheDeepSeaAndWhenSunkIntoACorner(String asked) {
        assertThat(Dummy.human(scene, 1, asked).result.status()).isEqualTo(SweepResult.Status.FAILED);
    }

    @ParameterizedTest
    @CsvSource({
        "A8B4 -10 100 20, A7B4003D 182 100 20",
        "01AB0200 10 -10 0, 01AB0200 10 -10 0",
        "01AB0100 100 100 0, 01AB0100 100 100 0"
    })
    void saysWhereThereIsNoGeometry(String asked, String pose) {
        Dummy body = Dummy.human(scene, 1, asked);

        assertThat(body.result.status()).isEqualTo(SweepResult.Status.NO_GEOMETRY);
        Fixture.assertAt(pose, body.result.pose());
    }

    @Test
    void withoutSlidingATakenSpotFailsAndNamesWhoIsThere() {
        Dummy.human(scene, 1, "A9B4 100 100 20");
        Dummy late = new Dummy(scene, 2, Fixture.HUMAN).place(Fixture.position("A9B4 100.5 100 20"), false);

        assertThat(late.result.status()).isEqualTo(SweepResult.Status.FAILED);
        assertThat(late.touched()).containsExactly(1);
    }

    @Test
    void ringsGoNorthFirstAndThenClockwise() {
        Dummy.human(scene, 1, "A9B4 100 100 20");

        // The third ring, 4/3 m out, is the first with room. Its 18 positions are 20 degrees apart, and one that is
        // 40 degrees on is still only 0.91 m away.
        Fixture.assertAt("A9B4 100 101.3333 20.005", Dummy.human(scene, 2, "A9B4 100 100 20").pose);
        Fixture.assertAt("A9B4 101.1547 100.6667 20.005", Dummy.human(scene, 3, "A9B4 100 100 20").pose);
    }

    @Test
    void aCorpseIsPutWhereItIsAskedForAndIsListedThere() {
        Dummy.human(scene, 1, "A9B4 60 60 20");
        Dummy corpse =
                new Dummy(scene, 2, Fixture.HUMAN, Trait.PLACED_AS_IS).place(Fixture.position("A8B4 84 60 20"), true);

        Fixture.assertAt("A8B4001B 84 60 20", corpse.pose);
        assertThat(corpse.footing.hasPlane()).isFalse();
        corpse.place(Fixture.position("A9B4 100 101 20"), true);
        assertThat(Dummy.human(scene, 3, "A9B4 100 100 20").move(0, 0.3, 0).touched())
                .containsExactly(2);
    }

    @Test
    void aBodyWithoutSpheresIsPlacedAsAnUnscaledBall() {
        Dummy item = new Dummy(scene, 1, Setup.builder(1).build());
        item.scale = 5;

        Fixture.assertAt("A8B4 60 107.64 20", item.place(Fixture.position("A8B4 60 107.64 19"), false).pose);
        Fixture.assertAt("A8B4 60 107.65 20", item.place(Fixture.position("A8B4 60 107.65 20"), false).pose);
        assertThat(item.place(Fixture.position("A8B4 60 107.66 20"), false)
                        .result
                        .status())
                .isEqualTo(SweepResult.Status.FAILED);
    }

    @Test
    void theSearchForRoomEndsHoweverSmallTheBody() {
        Setup boulder = Setup.builder(1).addSphere(Sphere.of(0, 0, 0, 3)).build();
        new Dummy(scene, 1, boulder).put("A9B40025 108 108 20");
        Dummy speck = new Dummy(scene, 2, Fixture.HUMAN);
        speck.scale = 1e-9f;

        assertThat(speck.place(Fixture.position("A9B4 108 108 20"), true).result.status())
                .isEqualTo(SweepResult.Status.FAILED);
    }
}

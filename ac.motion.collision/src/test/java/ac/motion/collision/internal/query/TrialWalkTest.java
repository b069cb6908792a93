package ac.motion.collision.internal.query;

import static ac.motion.collision.internal.Fixture.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.WalkOutcome;
import ac.motion.api.query.WalkResult;
import ac.motion.api.state.StateHash;
import ac.motion.collision.internal.Dummy;
import ac.motion.collision.internal.Fixture;
import ac.motion.collision.internal.GeometryScene;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialWalkTest {
    private final GeometryScene scene = Fixture.scene();
    private final Dummy human = new Dummy(scene, 1, Fixture.HUMAN, Trait.CREATURE);
    private final WalkResult result = new WalkResult();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            open ground       | A9B4 10 10 20        | A9B4 50 40 20        | ARRIVED     | NONE     | A9B4 50 40 20
            a landblock edge  | A8B4 190 10 20       | A9B4 5 10 20         | ARRIVED     | NONE     | A9B4 5 10 20
            over the low box  | A8B4 60 55 20        | A8B4 60 65 20        | ARRIVED     | NONE     | A8B4 60 65 20
            up the ramp       | A9B3 20 100 20       | A9B3 100 100 56      | ARRIVED     | NONE     | A9B3 100 100 56
            into the building | A8B4 141 132 20      | A8B40101 131 132 20  | ARRIVED     | NONE     | A8B40101 131 132 20
            down the stairs   | 01AB0100 10 -10 0    | 01AB0105 10 -36 -2   | ARRIVED     | NONE     | 01AB0105 10 -36 -2
            up the stairs     | 01AB0105 10 -36 -2   | 01AB0100 10 -10 0    | ARRIVED     | NONE     | 01AB0100 10 -10 0
            past the pillar   | A8B4 84.9 55 20      | A8B4 84.9 65 20      | ARRIVED     | GEOMETRY | A8B4 84.9 65 20
            the wall          | A8B4 60 100 20       | A8B4 60 116 20       | BLOCKED     | GEOMETRY | A8B4 60 107.2 20
            the cliff's foot  | A9B3 132 180 20      | A9B3 132 132 56      | BLOCKED     | GEOMETRY | A9B3 132 168 20
            the ledge         | 01AB0105 26 -36.5 3  | 01AB0105 18 -36.5 -2 | BLOCKED     | GEOMETRY | 01AB0105 23 -36.5 3
            under the roof    | A8B4 141 132 20      | A8B4 131 132 24      | OTHER_LEVEL | NONE     | A8B40101 131 132 20
            from the air      | A9B4 10 10 30        | A9B4 20 10 20        | FELL        | NONE     | A9B4 10 10 30
            from in the wall  | A8B4 60 108 20       | A8B4 60 116 20       | NO_ROOM     | NONE     | A8B4 60 108 20
            from in rock      | 01AB0100 50 -10 0    | 01AB0100 10 -10 0    | NO_ROOM     | NONE     | 01AB0100 50 -10 0
            off the known map | A8B4 5 10 20         | A7B4 180 10 20       | NO_GEOMETRY | NONE     | A8B4 0 10 20
            """)
    void aWalkSaysHowAndWhereItEnded(
            String name, String from, String to, WalkOutcome outcome, Obstruction obstruction, String end) {
        assertThat(walk(from, to)).isEqualTo(outcome);
        assertThat(result.obstruction()).isEqualTo(obstruction);
        assertThat(result.pose().distanceTo(position(end)))
                .as("%s", result)
                .isLessThan(outcome == WalkOutcome.ARRIVED ? 0.02f : 0.45f);
    }

    @Test
    void aBodyThatDoesNotKeepOffEdgesFallsAndLandsBelow() {
        human.withState(PhysicsState.GRAVITY);
        assertThat(walk("01AB0105 26 -36.5 3", "01AB0105 18 -36.5 -2")).isEqualTo(WalkOutcome.FELL);
        assertThat(result.pose().x()).isBetween(22f, 23f);

        assertThat(scene.queries().fly(human, result.pose(), new Vector3f(-4, 0, 0), 5, QueryFilter.ALL_BODIES, result))
                .isEqualTo(WalkOutcome.ARRIVED);
        assertThat(result.pose().z()).isCloseTo(-2, within(0.02f));
        assertThat(result.pose().x()).isBetween(18f, 19.5f);
    }

    @ParameterizedTest
    @CsvSource({"5, 5, ARRIVED, NONE, 21", "2, 5, ARRIVED, GEOMETRY, 20", "5, 0.5, FELL, NONE, 21.275"})
    void aJumpLandsOnTheCrateIfItIsHighEnough(
            float upward, float seconds, WalkOutcome outcome, Obstruction obstruction, float z) {
        Vector3f velocity = new Vector3f(0, 4, upward);
        scene.queries().fly(human, position("A8B40014 60 80.3 20"), velocity, seconds, QueryFilter.ALL_BODIES, result);
        assertThat(result.outcome()).isEqualTo(outcome);
        assertThat(result.obstruction()).isEqualTo(obstruction);
        assertThat(result.pose().z()).isCloseTo(z, within(0.02f));
    }

    @Test
    void aClosedDoorIsNamedAndAnOpenOneIsNoObstruction() {
        Dummy door = new Dummy(scene, 7, Fixture.FILES.setup(0x02000015)).put("01AB0106 10 -20 0");
        assertThat(walk("01AB0106 10 -16 0", "01AB0106 10 -24 0")).isEqualTo(WalkOutcome.BLOCKED);
        assertThat(result.obstruction()).isEqualTo(Obstruction.DOOR);
        assertThat(result.entityId()).isEqualTo(7);
        assertThat(result.normal().y()).isCloseTo(1, within(1e-3f));

        door.state |= PhysicsState.ETHEREAL;
        assertThat(walk("01AB0106 10 -16 0", "01AB0106 10 -24 0")).isEqualTo(WalkOutcome.ARRIVED);
        assertThat(result.obstruction()).isEqualTo(Obstruction.NONE);
        assertThat(result.distance()).isCloseTo(8, within(0.02f));
    }

    @Test
    void aCreatureIsNamedUnlessTheFilterLeavesItOutAndNothingChanges() {
        human.place(position("A9B4 10 10 20"), false);
        Dummy.human(scene, 2, "A9B4 10 14 20");
        long before = hash();

        assertThat(walk("A9B4 10 10 20", "A9B4 10 14 20")).isEqualTo(WalkOutcome.BLOCKED);
        assertThat(result.obstruction()).isEqualTo(Obstruction.CREATURE);
        assertThat(result.entityId()).isEqualTo(2);
        assertThat(scene.queries()
                        .walk(human, human.pose, position("A9B4 10 14 20"), 0, QueryFilter.SOLID_OBJECTS, result))
                .isEqualTo(WalkOutcome.ARRIVED);
        assertThat(hash()).isEqualTo(before);
    }

    @Test
    void aStraightWalkEndsWhereASlidingOneIsTurnedAside() {
        scene.queries()
                .walkStraight(
                        human,
                        position("A8B4 84.9 55 20"),
                        position("A8B4 84.9 65 20"),
                        0,
                        QueryFilter.ALL_BODIES,
                        result);
        assertThat(result.outcome()).isEqualTo(WalkOutcome.BLOCKED);
        assertThat(result.pose().y()).isCloseTo(59.16f, within(0.1f));
    }

    @Test
    void aRiserThatOnlyALongStrideWouldClimbBlocksAWalk() {
        human.scale = 1.2f;
        for (float y = 79; y < 79.5; y += 0.05f) {
            assertThat(walk("A8B4 60 " + y + " 20", "A8B4 60 84 21"))
                    .as("from %s", y)
                    .isEqualTo(WalkOutcome.BLOCKED);
        }
    }

    @Test
    void aWalkStopsWithinItsTolerance() {
        scene.queries()
                .walk(human, position("A9B4 10 10 20"), position("A9B4 10 20 20"), 3, QueryFilter.ALL_BODIES, result);
        assertThat(result.outcome()).isEqualTo(WalkOutcome.ARRIVED);
        assertThat(result.pose().y()).isBetween(17f, 17.5f);
    }

    private WalkOutcome walk(String from, String to) {
        return scene.queries().walk(human, position(from), position(to), 0, QueryFilter.ALL_BODIES, result);
    }

    private long hash() {
        StateHash hash = new StateHash();
        scene.hash(hash);
        return hash.value();
    }
}

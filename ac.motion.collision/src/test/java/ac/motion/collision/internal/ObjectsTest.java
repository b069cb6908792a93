package ac.motion.collision.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.collision.internal.sweep.SweepSettings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who collides with whom. The mover steps north from 1.1 m south of the other. */
class ObjectsTest {
    private static final String HERE = "A9B40025 100 100 20.005";
    private static final String SOUTH = "A9B40025 100 98.9 20.005";

    private GeometryScene scene = Fixture.scene();

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "two creatures, 0x400C08, 0x400C08, false, true",
        "an ethereal object, 0x400C08, 0x4, true, true",
        "an ethereal mover, 0x400C0C, 0x400C08, true, true",
        "an ethereal mover and a static object, 0x400C0C, 0x1, false, false",
        "an object that ignores collisions, 0x400C08, 0x10, false, true",
        "one that is ethereal too, 0x400C08, 0x14, true, false",
        "a missile in the way, 0x400C08, 0x40, true, false",
        "a missile at an ethereal object, 0x40, 0x4, true, false",
        "a missile with no target, 0x40, 0x400C08, false, true"
    })
    void theStateBitsDecide(String name, int moverState, int otherState, boolean passes, boolean touches) {
        Dummy.human(scene, 1, HERE).withState(otherState);

        check(Dummy.human(scene, 2, SOUTH).withState(moverState), passes, touches);
    }

    @ParameterizedTest
    @CsvSource({
        "PLAYER, PLAYER, true",
        "PLAYER, CREATURE, false",
        "PLAYER PLAYER_KILLER, PLAYER, true",
        "PLAYER PLAYER_KILLER, PLAYER PLAYER_KILLER, false",
        "PLAYER PLAYER_KILLER, PLAYER PLAYER_KILLER_LITE, true",
        "PLAYER PLAYER_KILLER_LITE, PLAYER PLAYER_KILLER_LITE, false",
        "PLAYER, PLAYER IMPENETRABLE, false",
        "PLAYER IMPENETRABLE, PLAYER, false"
    })
    void playersPassThroughEachOtherUnlessTheyFight(String moverTraits, String otherTraits, boolean passes) {
        with(otherTraits, Dummy.human(scene, 1, HERE));

        check(with(moverTraits, Dummy.human(scene, 2, SOUTH)), passes, !passes);
    }

    @Test
    void aHostCanMakePlayersCollide() {
        CollisionRules rules = new CollisionRules() {
            @Override
            public boolean playersCollide(Mover player, Obstacle other) {
                return player.id() == 2 && other.id() == 1;
            }
        };
        scene = new GeometryScene(Fixture.FILES, new SweepSettings(rules, true, true));
        with("PLAYER", Dummy.human(scene, 1, HERE));

        check(with("PLAYER", Dummy.human(scene, 2, SOUTH)), false, true);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "9, true"})
    void aMissileWithATargetFliesPastOtherCreatures(int target, boolean passes) {
        Dummy.human(scene, 1, HERE);
        Dummy missile = Dummy.human(scene, 2, SOUTH).withState(PhysicsState.MISSILE);
        missile.target = target;

        check(missile, passes, !passes);
    }

    @Test
    void aMoverThatIgnoresCreaturesOnlyNotesThem() {
        Dummy.human(scene, 1, HERE);
        Dummy mover = Dummy.human(scene, 2, SOUTH);
        mover.ignoresCreatures = true;

        check(mover, true, true);
    }

    @ParameterizedTest
    @CsvSource({"PLAYER, false", "PLAYER IGNORES_BARRIERS, true", "CREATURE, true"})
    void aHouseKeepsOutOnlyThePlayersThatItDoesNotAdmit(String traits, boolean enters) {
        CollisionRules rules = new CollisionRules() {
            @Override
            public boolean admits(Mover player, int cell, int restriction) {
                return cell != 0x01AB0108 || restriction != 0x701AB001;
            }
        };
        scene = new GeometryScene(Fixture.FILES, new SweepSettings(rules, true, true));

        Dummy body = with(traits, Dummy.human(scene, 1, "01AB0100 7 -10 0.005")).move(-3.2, 0, 0);

        // A room is tested once the sphere is within 1 cm of it: steps of 3.2/7 m stop after the third.
        Fixture.assertAt(enters ? "01AB0108 3.8 -10 0.005" : "01AB0100 5.6286 -10 0.005", body.pose);
    }

    @Test
    void theLastBodyOfACellFillsTheGapThatAnotherLeaves() {
        List<Dummy> ghosts = IntStream.rangeClosed(1, 12)
                .mapToObj(id -> new Dummy(scene, id, Fixture.HUMAN)
                        .withState(PhysicsState.ETHEREAL)
                        .put(HERE))
                .toList();
        ghosts.get(1).move(0.01, 0, 0);
        scene.remove(ghosts.get(4).handle);

        assertThat(Dummy.human(scene, 20, SOUTH).move(0, 0.3, 0).touched())
                .containsExactly(1, 12, 3, 4, 2, 6, 7, 8, 9, 10, 11);
    }

    @Test
    void aBodyThatIsTippedOverOnTheSpotIsMetWhereItsHeadNowIs() {
        Dummy fallen = Dummy.human(scene, 1, "A9B4 100 101.35 20");
        fallen.pose.spin(Math.PI / 2, 0, 0);
        scene.tilted(fallen.handle);

        assertThat(Dummy.human(scene, 2, SOUTH).move(0, 0.4, 0).touched()).containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true"})
    void aCreaturesSpheresCannotBeStoodOn(boolean creature, boolean stands) {
        Dummy boulder = new Dummy(scene, 1, Fixture.FILES.setup(0x02000014)).put("A9B40025 100 100 20");
        if (creature) {
            boulder.traits.add(Trait.CREATURE);
        }

        Dummy faller =
                new Dummy(scene, 2, Fixture.HUMAN).put("A9B40025 100 100 22.2").move(0, 0, -0.4);

        assertThat(faller.footing.hasPlane()).isEqualTo(stands);
        assertThat(faller.pose.z()).isCloseTo(stands ? 22.005f : 22.2f, within(1e-3f));
    }

    @Test
    void aScaledBoxIsClimbedToItsScaledTop() {
        Dummy crate = new Dummy(scene, 1, Fixture.FILES.setup(0x02000010));
        crate.scale = 0.4f;
        crate.put("A9B40025 100 100 20");

        Fixture.assertAt(
                "A9B4 100 98.9 20.405",
                Dummy.human(scene, 2, "A9B4 100 98.6 20").move(0, 0.3, 0).pose);
    }

    @Test
    void aDoorIsOccupiedOnlyWhileASolidBodyIsInIt() {
        Dummy door = new Dummy(scene, 1, Fixture.FILES.setup(0x02000015)).put(HERE);
        Dummy walker = new Dummy(scene, 2, Fixture.HUMAN).put("A9B40025 100 99.4 20.005");
        assertThat(scene.isOccupied(door.handle)).isFalse();

        walker.put("A9B40025 100 99.45 20.005");
        assertThat(scene.isOccupied(door.handle)).isTrue();

        walker.withState(PhysicsState.ETHEREAL);
        assertThat(scene.isOccupied(door.handle)).isFalse();
    }

    private static Dummy with(String traits, Dummy body) {
        Arrays.stream(traits.split(" ", -1)).map(Trait::valueOf).forEach(body.traits::add);
        return body;
    }

    private static void check(Dummy mover, boolean passes, boolean touches) {
        mover.move(0, 0.3, 0);

        assertThat(mover.pose.y()).isCloseTo(passes ? 99.2f : 98.9f, within(1e-4f));
        assertThat(mover.touched()).isEqualTo(touches ? List.of(1) : List.of());
    }
}

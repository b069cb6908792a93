package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither a placement nor a fast, small missile gets to the far side of a wall or a closed door. */
class ThroughWallsTest {
    private static final int TOWN = 0xA8B40000;
    private static final int BOULDER = 0x02000014;
    private static final int DOOR = 0x02000015;
    private static final int BOLT = 0x28B48;

    /** The door is 0.2 m thick, and its middle is at y = 100. */
    @ParameterizedTest
    @CsvSource({
        "false, 99.85, 0.15, 3 meets 5",
        "false, 99.95, 0.15, 3 meets 5",
        "false, 99.89, 0.02, 3 meets 5",
        "false, 99.7, 0.3, 3 meets 5",
        "true, 99.85, 0.15, 3 meets 2"
    })
    void aBoltThatIsSpawnedTouchingADoorHitsIt(boolean retail, float y, float scale, String hit) {
        Diary diary = new Diary();
        try (MotionWorld world = world(retail)) {
            world.addListener(diary);
            world.spawn(thing(5, DOOR, Fixtures.at(Fixtures.FLAT, 100, 100, 20, 0), 0x10008)
                    .build());
            world.spawn(Fixtures.human(2, Fixtures.flat(100, 105, 0)).build());
            world.spawn(thing(3, BOULDER, Fixtures.at(Fixtures.FLAT, 100, y, 21, 0), BOLT)
                    .scale(scale)
                    .build());
            world.apply(Launch.of(3, 2, 15));
            Fixtures.tick(world, 16);
        }
        assertThat(diary.lines).filteredOn(line -> line.startsWith("3 meets")).containsExactly(hit);
    }

    /** The wall is 0.5 m thick, and its middle is at y = 108. */
    @ParameterizedTest
    @ValueSource(floats = {0.05f, 0.3f, 1, 2})
    void aBodyThatIsPlacedAgainstAWallOrInACrowdByItStaysOnItsSide(float scale) {
        Random random = new Random(2);
        try (MotionWorld world = world(false)) {
            for (int id = 1; id <= 16; id++) {
                float side = (id % 2 == 0 ? 1 : -1) * random.nextFloat(0.01f, 0.25f + 0.48f * scale);
                Position at = Fixtures.at(TOWN, random.nextFloat(59.5f, 60.5f), 108 + side, 20, 0);
                Entity body = world.spawn(Fixtures.human(id, at)
                        .scale(scale)
                        .controller(Controller.HOST)
                        .build());
                assertThat(body.isInWorld() || scale > 1).isTrue();
                if (body.isInWorld()) {
                    assertThat((body.position().y() - 108) * side)
                            .as("from %s", at)
                            .isPositive();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.001, false", "0.003, false", "0.003, true", "0.006, false", "0.011, false", "0.2, false"})
    void noMissileIsTooSmallToHitAWall(float radius, boolean retail) {
        Random random = new Random(3);
        try (MotionWorld world = world(retail)) {
            for (int id = 1; id <= 100; id++) {
                Position muzzle = Fixtures.at(TOWN, 60, random.nextFloat(106, 107), random.nextFloat(21, 22), 0);
                world.spawn(thing(id, BOULDER, muzzle, BOLT & ~PhysicsState.GRAVITY | PhysicsState.ETHEREAL)
                        .scale(radius)
                        .velocity(new Vector3f(random.nextFloat(-0.5f, 0.5f), 1, 0).normalize(49.9f))
                        .build());
            }
            Fixtures.tick(world, 3);
            assertThat(world.entities())
                    .allSatisfy(bolt -> assertThat(bolt.position().y()).isBetween(107.2f, 107.75f));
        }
    }

    private static Spawn.Builder thing(int id, int setup, Position at, int state) {
        return Spawn.builder(id)
                .setup(setup)
                .position(at)
                .physicsState(state)
                .traits(Set.of())
                .controller(Controller.HOST);
    }

    private static MotionWorld world(boolean retail) {
        return Fixtures.world(
                        Profile.SMOOTH.toBuilder().keepsRetailFaults(retail).build())
                .build();
    }
}

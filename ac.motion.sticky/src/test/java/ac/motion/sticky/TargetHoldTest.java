package ac.motion.sticky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unstick;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A body at (10, 10) in a world of this module alone, ticked 16 times a second. */
class TargetHoldTest {
    private final MotionWorld world =
            MotionWorld.builder().profile(Profile.RETAIL).build();
    private final Entity body = spawn(1, 10, 10, 20);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void closesInFacesTheTargetAndLetsGoAfterASecond() {
        stickTo(13, 14, 20);
        expectAfter(1, 10.75f, 11);
        assertThat(body.position().heading()).isCloseTo(36.8699f, within(1e-3f));
        expectAfter(1, 11.5f, 12);
        expectAfter(1, 12.22f, 12.96f);
        expectAfter(13, 12.22f, 12.96f);
        assertThat(body.position().heading()).isCloseTo(36.8699f, within(1e-3f));
        assertThat(body.isStuck()).isTrue();
        expectAfter(1, 12.22f, 12.96f);
        assertThat(body.isStuck()).isFalse();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"too close, 11, 20, 9.7", "deep overlap, 10.02, 20, 11.25", "above, 11.2, 21.6, 10.7"})
    void stepsOnTheLevelByTheGap(String name, float targetY, float targetZ, float y) {
        stickTo(10, targetY, targetZ);
        expectAfter(1, 10, y);
        assertThat(body.position().z()).isEqualTo(20);
    }

    @Test
    void letsGoOfATargetThatIsRemoved() {
        Entity target = stickTo(13, 14, 20);
        expectAfter(1, 10.75f, 11);
        world.remove(target);
        expectAfter(1, 10.75f, 11);
        assertThat(body.isStuck()).isFalse();
    }

    @Test
    void letsGoWhenItIsToldTo() {
        stickTo(13, 14, 20);
        expectAfter(1, 10.75f, 11);
        world.apply(Unstick.of(body.id()));
        expectAfter(1, 10.75f, 11);
        assertThat(body.isStuck()).isFalse();
    }

    private Entity stickTo(float x, float y, float z) {
        Entity target = spawn(2, x, y, z);
        world.apply(Stick.of(body.id(), target.id()));
        return target;
    }

    private Entity spawn(int id, float x, float y, float z) {
        return world.spawn(
                Spawn.builder(id).position(Position.of(0xA9B40001, x, y, z, 0)).build());
    }

    private void expectAfter(int ticks, float x, float y) {
        for (int i = 0; i < ticks; i++) {
            world.advance(1 / 16.0);
        }
        assertThat(body.position().x()).as("x").isCloseTo(x, within(1e-3f));
        assertThat(body.position().y()).as("y").isCloseTo(y, within(1e-3f));
    }
}

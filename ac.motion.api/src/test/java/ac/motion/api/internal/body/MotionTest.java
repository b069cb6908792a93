package ac.motion.api.internal.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.space.Frame;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest {
    @ParameterizedTest
    @CsvSource({
        "flat, 4, 0, 0, 1, 0.20731, 0, 0, 3.317, 0, 0",
        "flat, 4, 0, 0, 15, 1.14093, 0, 0, 0.24118, 0, 0",
        "flat, 4, 0, 0, 16, 1.14093, 0, 0, 0, 0, 0",
        "slope, 2, 0, 0, 1, 0.06634, 0, 0.04976, 1.06144, 0, 0.79608",
        "sled, -4, 0, -3, 1, -0.24654, 0, -0.20404, -3.9446, 0, -3.57095",
        "flat, 0, 3, 5, 1, 0, 0.1875, 0.3125, 0, 3, 5",
        "air, 0, 3, 5, 1, 0, 0.1875, 0.29336, 0, 3, 4.3875",
        "air, 0, 3, 5, 16, 0, 3, 0.1, 0, 3, -4.8",
        "air, 0, 0, 0, 1, 0, 0, 0, 0, 0, -0.6125",
        "air, 0, 0, 0, 2, 0, 0, -0.05742, 0, 0, -1.225",
        "air, 0, 0, 0.2, 1, 0, 0, -0.01914, 0, 0, -0.6125",
        "air, 60, 0, -80, 1, 1.875, 0, -2.51914, 30, 0, -40.6125"
    })
    void integrates(
            String ground,
            float vx,
            float vy,
            float vz,
            int steps,
            float x,
            float y,
            float z,
            float wx,
            float wy,
            float wz) {
        Motion motion = new Motion();
        boolean sledding = ground.equals("sled");
        if (!ground.equals("air")) {
            boolean flat = ground.equals("flat");
            motion.setFooting(new Footing().setPlane(flat ? 0 : -0.6, 0, flat ? 1 : 0.8, 0, 0, false));
            motion.setWalkable(true);
        }
        motion.refreshGravity(PhysicsState.DEFAULT | (sledding ? PhysicsState.SLEDDING : 0));
        motion.setVelocity(vx, vy, vz);
        Frame frame = new Frame();
        for (int i = 0; i < steps; i++) {
            motion.integrate(frame, 1 / 16f, 0.95f, sledding);
        }
        Vector3f v = new Vector3f(motion.velocity());
        assertThat(new float[] {frame.x(), frame.y(), frame.z(), v.x, v.y, v.z})
                .containsExactly(new float[] {x, y, z, wx, wy, wz}, within(1e-4f));
    }

    @Test
    void settingAnotherVelocityMarksAJump() {
        Motion motion = new Motion();
        motion.setVelocity(0.0001f, 0, 0);
        assertThat(motion.hasJumped()).isFalse();
        motion.setVelocity(0, 60, 80);
        assertThat(motion.hasJumped()).isTrue();

        assertThat(motion.velocity()).isEqualTo(new Vector3f(0, 30, 40));
    }

    @Test
    void bouncesWithItsElasticity() {
        Motion motion = new Motion();
        motion.setVelocity(4, 2, 1);
        motion.bounce(new Vector3f(-1, 0, 0), 0.05f);
        assertThat(motion.velocity().distance(-0.2f, 2, 1)).isLessThan(1e-5f);
    }
}

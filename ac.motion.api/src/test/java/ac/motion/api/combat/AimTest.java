package ac.motion.api.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class AimTest {
    private static final Position MUZZLE = at(0, 0, 0);
    private static final Vector3f STILL = new Vector3f();

    @Test
    void aBoltLeadsACrossingRunner() {
        Aim aim = Aim.bolt(MUZZLE, 5, at(0, 12, 0), new Vector3f(3, 0, 0)).orElseThrow();

        assertThat(aim.seconds()).isCloseTo(3, within(1e-6));
        assertThat(aim.velocity().distance(3, 4, 0)).isLessThan(1e-5f);
    }

    @Test
    void aBoltMeetsAFasterTargetOnlyIfThatComesItsWay() {
        assertThat(Aim.bolt(MUZZLE, 5, at(0, 30, 0), new Vector3f(0, 6, 0))).isEmpty();
        assertThat(Aim.bolt(MUZZLE, 5, at(0, 30, 0), new Vector3f(0, 5, 0))).isEmpty();
        assertThat(Aim.bolt(MUZZLE, 5, at(0, 30, 0), new Vector3f(6, 0, 0))).isEmpty();
        assertThat(Aim.bolt(MUZZLE, 5, at(0, 30, 0), new Vector3f(0, -10, 0))
                        .orElseThrow()
                        .seconds())
                .isCloseTo(2, within(1e-6));
    }

    @Test
    void anArcKeepsItsLevelSpeedUntilTheWholeWouldBeTooFast() {
        Aim near = Aim.arc(MUZZLE, 20, at(0, 40, 5), STILL).orElseThrow();
        Aim far = Aim.arc(MUZZLE, 50, at(0, 130, 0), STILL).orElseThrow();

        assertThat(near.velocity().distance(0, 20, 2.5f + 9.8f)).isLessThan(1e-4f);
        assertThat(far.velocity().length()).isCloseTo(50, within(1e-3f));
        // The flatter of the two angles at which 50 m/s carries 130 m.
        assertThat(far.velocity().z()).isCloseTo(50 * (float) Math.sin(Math.asin(130 * 9.8 / 2500) / 2), within(1e-3f));
    }

    @Test
    void anArcReachesAsFarAndAsHighAsTheGreatestSpeedCarries() {
        assertThat(Aim.arc(MUZZLE, 50, at(0, 255, 0), STILL)).isPresent();
        assertThat(Aim.arc(MUZZLE, 50, at(0, 256, 0), STILL)).isEmpty();
        assertThat(Aim.arc(MUZZLE, 10, at(0, 0, 127), STILL)).isPresent();
        assertThat(Aim.arc(MUZZLE, 10, at(0, 0, 128), STILL)).isEmpty();
    }

    @Test
    void everyAimMeetsItsTargetWithinTheLimits() {
        SplittableRandom random = new SplittableRandom(16);
        int aimed = 0;
        for (int i = 0; i < 2000; i++) {
            Vector3f offset = vector(random, 150, 30);
            Vector3f drift = vector(random, 10, 2);
            float speed = (float) random.nextDouble(0.5, 50);
            Position target = at(offset.x, offset.y, offset.z);
            Optional<Aim> aim =
                    i % 2 == 0 ? Aim.bolt(MUZZLE, speed, target, drift) : Aim.arc(MUZZLE, speed, target, drift);
            if (aim.isPresent()) {
                aimed++;
                offset.fma((float) aim.get().seconds(), drift);
                Pose end = aim.get().pointAt(aim.get().seconds(), new Pose());
                assertThat(MUZZLE.offsetTo(end, new Vector3f()).distance(offset))
                        .isLessThan(0.01f);
                assertThat(aim.get().velocity().length()).isLessThan(i % 2 == 0 ? speed + 1e-3f : 50.001f);
            }
        }
        assertThat(aimed).isBetween(1200, 1900);
    }

    @Test
    void aSpeedOrVelocityThatIsNotPossibleIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Aim.bolt(MUZZLE, 51, MUZZLE, STILL));
        assertThatIllegalArgumentException().isThrownBy(() -> Aim.arc(MUZZLE, 5, MUZZLE, new Vector3f(Float.NaN)));
    }

    private static Vector3f vector(SplittableRandom random, double level, double up) {
        return new Vector3f()
                .set(random.nextDouble(-level, level), random.nextDouble(-level, level), random.nextDouble(-up, up));
    }

    private static Position at(float east, float north, float up) {
        return Position.of(0xA9B40001, 10 + east, 10 + north, 20 + up, 0);
    }
}

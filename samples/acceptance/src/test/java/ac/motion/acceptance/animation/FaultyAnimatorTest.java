package ac.motion.acceptance.animation;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.Playbacks;
import ac.motion.api.spi.WorldContext;
import java.lang.reflect.Proxy;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FaultyAnimatorTest {
    @Test
    void aPartThatTheAnimatorThrowsForTakesItsStillPose() {
        assertStillPose(frame -> {
            throw new IllegalStateException("planted");
        });
    }

    @Test
    void aPartThatTheAnimatorGivesAsNaNTakesItsStillPose() {
        assertStillPose(frame -> frame.setOrigin(Float.NaN, 0, 0));
    }

    private static void assertStillPose(Consumer<Frame> fault) {
        try (MotionWorld faulty =
                        Fixtures.world(Profile.RETAIL).with(new Faulty(fault)).build();
                MotionWorld still =
                        Fixtures.world(Profile.RETAIL).without("table").build()) {
            assertThat(firstPart(faulty)).isEqualTo(firstPart(still));
            assertThat(faulty.counters().get(Counter.PLUGIN_FAULTS)).isEqualTo(1);
        }
    }

    private static String firstPart(MotionWorld world) {
        Entity human = world.spawn(Fixtures.human(1, Fixtures.flat(10, 10, 0)).build());
        return human.partPose(0, new Frame()).toString();
    }

    /** The real animator, but for the frames of parts. */
    private record Faulty(Consumer<Frame> fault) implements Animator {
        @Override
        public String id() {
            return "faulty";
        }

        @Override
        public Playbacks open(WorldContext world) {
            Playbacks real =
                    ServiceLoader.load(Animator.class).findFirst().orElseThrow().open(world);
            return (table, setup) -> spoil(real.create(table, setup));
        }

        private Playback spoil(Playback real) {
            return (Playback) Proxy.newProxyInstance(
                    Playback.class.getClassLoader(), new Class<?>[] {Playback.class}, (proxy, method, arguments) -> {
                        if (!method.getName().equals("partFrame")) {
                            return method.invoke(real, arguments);
                        }
                        fault.accept((Frame) arguments[1]);
                        return true;
                    });
        }
    }
}

package ac.motion.conformance.planted;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.BodyView;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.spi.WorldContext;
import ac.motion.sticky.StickyContributor;
import java.lang.reflect.Method;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Classes that each break one rule, and some that only look as if they did. They are read, never run. */
public final class Violations {
    private Violations() {}

    abstract static class Contributor implements AdjustOffsetContributor {
        @Override
        public String id() {
            return "planted";
        }

        @Override
        public PerEntity<OffsetAdjuster> open(WorldContext world) {
            return () -> null;
        }
    }

    static final class NoStage extends Contributor {}

    @Contributes(stage = Stage.INTERP)
    static final class LeashRunsFirst extends Contributor {
        @Override
        public PerEntity<OffsetAdjuster> open(WorldContext world) {
            return IdleLeash::new;
        }
    }

    abstract static class CallsTheWorld implements OffsetAdjuster {
        void teleport(MotionWorld world, Position to) {
            world.place(world.entities().get(0), to);
        }
    }

    abstract static class CastsTheView implements OffsetAdjuster {
        void lift(AdjustContext body) {
            ((Pose) body.position()).translate(0, 0, 1);
        }
    }

    abstract static class CastsInAHelper implements OffsetAdjuster {
        void lift(AdjustContext body) {
            Helper.lift(body);
        }

        static final class Helper {
            private Helper() {}

            static void lift(AdjustContext body) {
                Object view = body.position();
                if (view instanceof Frame frame) {
                    frame.translate(0, 0, 1);
                }
            }
        }
    }

    abstract static class CastsAnObject implements OffsetAdjuster {
        void lift(AdjustContext body) {
            raise(body.position());
        }

        private static void raise(Object position) {
            ((Pose) position).translate(0, 0, 1);
        }
    }

    abstract static class CastsAVector implements OffsetAdjuster {
        void halt(VectorUpdate update) {
            Vector3f.class.cast(update.velocity()).zero();
        }
    }

    abstract static class CastsTheContext implements OffsetAdjuster {
        void halt(AdjustContext body) {
            ((SteeringContext) body).stopMotions();
        }
    }

    static final class UsesInternals {
        float checked(float value) {
            return Require.finite("it", value);
        }
    }

    static final class BreaksIn {
        void open(Method method) {
            method.setAccessible(true);
        }
    }

    static final class UsesSticky {
        Provider sticky() {
            return new StickyContributor();
        }
    }

    static final class LooksUpProviders {
        Object animators() {
            return ServiceLoader.load(Animator.class);
        }
    }

    static final class ReadsATimer {
        Supplier<Long> timer() {
            return System::nanoTime;
        }
    }

    static final class ReadsTheTime {
        Instant now() {
            return Instant.now();
        }
    }

    static final class ReadsAVariable {
        String mode() {
            return System.getenv("MODE");
        }
    }

    static final class ReadsAProperty {
        boolean isFast() {
            return Boolean.getBoolean("fast");
        }
    }

    static final class RollsDice {
        float roll() {
            return new Random().nextFloat();
        }
    }

    static final class CountsStatically {
        private static int count;

        int next() {
            return count++;
        }
    }

    static final class SharesScratch {
        private static final Vector3f SCRATCH = new Vector3f();

        Vector3f velocityOf(BodyView body) {
            return body.velocity(SCRATCH);
        }
    }

    static final class FillsAStaticMap {
        private static final Map<Integer, Float> SPEEDS = new HashMap<>();

        void note(BodyView body) {
            SPEEDS.put(body.id(), body.runRate());
        }
    }

    static final class WritesAStaticArray {
        private static final float[][] SPEEDS = new float[2][2];

        void note(BodyView body) {
            SPEEDS[0][1] = body.runRate();
        }
    }

    static final class Singleton {
        static final Singleton INSTANCE = new Singleton();
        int count;

        int next() {
            return count++;
        }
    }

    static final class TakesASine {
        double sine(double angle) {
            return Math.sin(angle);
        }
    }

    static final class RotatesWithJoml {
        Quaternionf turned(float angle) {
            return new Quaternionf().rotationZ(angle);
        }
    }

    static final class MeasuresWithJoml {
        float between(Vector3fc one, Vector3fc other) {
            return one.angle(other);
        }
    }

    abstract static class Innocent implements OffsetAdjuster {
        private static final float[] GAINS = {1, 2};
        private static final List<String> NAMES = List.of("one");
        private final List<Pose> poses = new ArrayList<>();

        double use(AdjustContext body, Vector3f vector, Quaternionfc turn) {
            poses.get(0).set(body.position());
            vector.rotate(turn);
            return Math.sqrt(GAINS[0]) + StrictMath.sin(NAMES.size()) + new Random(body.id()).nextFloat();
        }
    }

    static final class HelperForHosts {
        void step(MotionWorld world) {
            world.advance(1);
        }
    }
}

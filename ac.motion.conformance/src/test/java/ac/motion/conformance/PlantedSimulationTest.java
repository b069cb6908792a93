package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.StateHash;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Faults planted in our own animator, driver and resolver. */
class PlantedSimulationTest {
    private static final Faulty.Fault DOES_NOTHING = (target, arguments, original) -> null;
    private static final Faulty.Fault COPIES_NOTHING = (target, arguments, original) -> target;

    @Test
    void faultyAnimatorsFail() {
        AtomicInteger calls = new AtomicInteger();
        Faulty.Fault wanders = (target, arguments, original) -> (double) calls.incrementAndGet();

        fails(animator("frame", (target, arguments, original) -> Double.NaN)::staysFinite, "not finite");
        fails(animator("frame", wanders)::isDeterministic, "came to differ");
        fails(animator("advance", litters())::makesNoGarbage, "allocated");
        fails(animator("copy", COPIES_NOTHING)::isRestorable, "did not repeat itself");
        fails(animator("hash", DOES_NOTHING)::hashesAllItsState, "Let hash() add");
        fails(
                animator("stillSeconds", (target, arguments, original) -> 60f)::isStillWhenItSaysSo,
                "Let stillSeconds() end");
        fails(animator("runHooks", DOES_NOTHING)::finishesAnAction, "Call requestDone()");
    }

    @Test
    void faultyDriversFail() {
        AtomicInteger calls = new AtomicInteger();
        Faulty.Fault wanders = (target, arguments, original) -> {
            ((SteeringContext) arguments[0]).setHeading(calls.incrementAndGet());
            return original.call();
        };

        fails(driver("distanceLeft", (target, arguments, original) -> Float.NaN)::staysFinite, "not finite");
        fails(driver("steer", wanders)::isDeterministic, "came to differ");
        fails(driver("steer", litters())::makesNoGarbage, "allocated");
        fails(driver("copy", COPIES_NOTHING)::isRestorable, "did not repeat itself");
        fails(driver("hash", DOES_NOTHING)::hashesAllItsState, "Let hash() add");
        fails(driver("cancel", DOES_NOTHING)::finishesEachOrderOnce, "from cancel() too");
    }

    @Test
    void faultyResolversFail() {
        AtomicInteger calls = new AtomicInteger();
        Faulty.Fault hashesItsCalls =
                (target, arguments, original) -> ((StateHash) arguments[0]).add(calls.incrementAndGet());

        fails(resolver("sweep", shifts(() -> Float.NaN))::staysFinite, "not finite");
        fails(resolver("sweep", shifts(() -> 1f / calls.incrementAndGet()))::isDeterministic, "came to differ");
        fails(resolver("sweep", litters())::makesNoGarbage, "allocated");
        fails(resolver("hash", hashesItsCalls)::isRestorable, "did not repeat itself");
        fails(resolver("sweep", shifts(() -> -0.2f))::keepsBodiesOnTheGround, "End a sweep at the terrain");
    }

    private static Faulty.Fault litters() {
        AtomicReference<Frame> kept = new AtomicReference<>();
        return (target, arguments, original) -> {
            kept.set(new Frame());
            return original.call();
        };
    }

    private static Faulty.Fault shifts(Supplier<Float> rise) {
        return (target, arguments, original) -> {
            original.call();
            return ((SweepResult) arguments[arguments.length - 1]).pose().translate(0, 0, rise.get());
        };
    }

    private static AnimatorContract animator(String method, Faulty.Fault fault) {
        return () -> Faulty.of(Animator.class, Ours.provider(Animator.class, "table"), method, fault);
    }

    private static MoveToDriverContract driver(String method, Faulty.Fault fault) {
        return () -> Faulty.of(MoveToDriver.class, Ours.provider(MoveToDriver.class, "moveto"), method, fault);
    }

    private static CollisionResolverContract resolver(String method, Faulty.Fault fault) {
        return () ->
                Faulty.of(CollisionResolver.class, Ours.provider(CollisionResolver.class, "collision"), method, fault);
    }

    private static void fails(ThrowingCallable test, String message) {
        assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContaining(message);
    }
}

package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.fail;

import ac.motion.api.WorldBuilder;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Provider;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Tests that a hash misses nothing. Between frames, each entity's state is replaced by a copy of the first state that
 * had the same hash. If the hash covers all that matters, the world cannot tell.
 */
public final class Substitution {
    private final List<Slot> slots = new ArrayList<>();

    private Substitution() {}

    public static void check(Provider provider, Consumer<WorldBuilder> settings) {
        for (Profile profile : Profile.builtIn()) {
            Substitution substitution = new Substitution();
            try (Workout plain = new Workout(provider, settings, profile);
                    Workout substituted = new Workout(substitution.wrap(provider), settings, profile)) {
                for (int frame = 0; frame < Routine.FRAMES; frame++) {
                    substitution.slots.forEach(Slot::substitute);
                    if (plain.play(frame) != substituted.play(frame)) {
                        fail(plain.placeOf(frame) + "two states with the same hash behaved differently. Let hash() add,"
                                + " and copy() take, every field that can affect what happens later.");
                    }
                }
            }
        }
    }

    /** Compares an animator with one whose playbacks never say that they are still, so that no body rests. */
    public static void checkStillness(Provider animator, Consumer<WorldBuilder> settings) {
        Provider restless = (Provider) intercept(
                animator,
                "open",
                opened -> intercept(opened, "create", made -> intercept(made, "stillSeconds", seconds -> 0f)));
        for (Profile profile : Profile.builtIn()) {
            try (Workout resting = new Workout(animator, settings, profile);
                    Workout ticked = new Workout(restless, settings, profile)) {
                for (int frame = 0; frame < Routine.FRAMES; frame++) {
                    if (resting.playAndHash(frame) != ticked.playAndHash(frame)) {
                        fail(resting.placeOf(frame)
                                + "a body that rested differed from one that was ticked. Let stillSeconds() end"
                                + " before the next move, turn or hook.");
                    }
                }
            }
        }
    }

    private Provider wrap(Provider provider) {
        if (provider instanceof AdjustOffsetContributor contributor) {
            return Spy.on(contributor, this::inSlot);
        }
        return (Provider) intercept(provider, "open", opened -> intercept(opened, "create", this::inSlot));
    }

    @SuppressWarnings("unchecked") // The proxy has every SPI type that the state has.
    private <S> S inSlot(S state) {
        Slot slot = new Slot((Restorable<?>) state);
        slots.add(slot);
        return (S) Proxies.like(state, (proxy, method, arguments) -> Proxies.call(slot.state, method, arguments));
    }

    private static Object intercept(Object target, String name, UnaryOperator<Object> change) {
        return Proxies.like(target, (proxy, method, arguments) -> {
            Object result = Proxies.call(target, method, arguments);
            return method.getName().equals(name) ? change.apply(result) : result;
        });
    }

    /** One entity's state, and the states that it has been in. */
    private static final class Slot {
        private final Map<Long, Restorable<?>> firstByHash = new HashMap<>();
        private Restorable<?> state;

        Slot(Restorable<?> state) {
            this.state = state;
        }

        void substitute() {
            StateHash hash = new StateHash();
            state.hash(hash);
            state = (Restorable<?>)
                    firstByHash.computeIfAbsent(hash.value(), unused -> state).copy();
        }
    }
}

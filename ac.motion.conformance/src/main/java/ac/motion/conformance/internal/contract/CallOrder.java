package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.command.Movement;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.Stage;
import ac.motion.conformance.internal.rules.Stages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Records one substep's calls to some contributors, among markers at both ends of every stage. */
public final class CallOrder {
    private final List<Call> calls = new ArrayList<>();

    private CallOrder() {}

    public static void check(List<AdjustOffsetContributor> contributors, Consumer<WorldBuilder> settings) {
        assertFalse(contributors.isEmpty(), "Return at least one contributor from contributors().");
        for (Profile profile : Profile.builtIn()) {
            CallOrder order = new CallOrder();
            List<Spy> spies = order.spiesOn(contributors);
            List<Call> forward = order.record(spies, settings, profile);
            Collections.reverse(spies);
            assertEquals(forward, order.record(spies, settings, profile), "The order of handing in changed the calls.");
            for (String method : List.of("adjust", "endSubstep")) {
                requireOrder(
                        forward.stream()
                                .filter(call -> call.method.equals(method))
                                .toList(),
                        spies.size());
            }
        }
    }

    private static void requireOrder(List<Call> calls, int contributors) {
        assertEquals(contributors, calls.size(), "Each contributor must be called once, but the calls were " + calls);
        for (int i = 1; i < calls.size(); i++) {
            if (calls.get(i - 1).stage.compareTo(calls.get(i).stage) > 0) {
                fail(calls.get(i - 1) + " was called before " + calls.get(i) + ". Declare in @Contributes the stage"
                        + " of the adjuster's role: INTERP for an Interpolator, STICKY for a Sticker and CONSTRAINT for"
                        + " a Leash.");
            }
        }
    }

    private List<Spy> spiesOn(List<AdjustOffsetContributor> contributors) {
        List<Spy> spies = new ArrayList<>();
        for (AdjustOffsetContributor contributor : contributors) {
            spies.add(Spy.on(
                    contributor,
                    adjuster -> recorded(
                            adjuster,
                            contributor.id(),
                            contributor
                                    .getClass()
                                    .getAnnotation(Contributes.class)
                                    .stage())));
        }
        for (Stage stage : Stage.values()) {
            spies.add(marker("the first place", stage, Integer.MAX_VALUE));
            spies.add(marker("the last place", stage, Integer.MIN_VALUE));
        }
        return spies;
    }

    private Spy marker(String name, Stage stage, int priority) {
        return Spy.idle(name + stage, stage, priority, adjuster -> recorded(adjuster, name, stage));
    }

    private OffsetAdjuster recorded(OffsetAdjuster adjuster, String id, Stage declared) {
        Stage stage = Stages.ROLES.stream()
                .filter(role -> role.getKey().isInstance(adjuster) && role.getValue() != declared)
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(declared);
        return (OffsetAdjuster) Proxies.like(adjuster, (proxy, method, arguments) -> {
            calls.add(new Call(id, stage, method.getName()));
            return Proxies.call(adjuster, method, arguments);
        });
    }

    private List<Call> record(List<Spy> spies, Consumer<WorldBuilder> settings, Profile profile) {
        WorldBuilder builder = MotionWorlds.bare(settings).profile(profile).with(new Arena());
        spies.forEach(builder::with);
        try (MotionWorld world = builder.build()) {
            world.spawn(Routine.cast().get(0));
            world.order(world.entities().get(0), Movement.of(Routine.RUN));
            calls.clear();
            world.advance(Routine.secondsOf(0));
            return List.copyOf(calls);
        }
    }

    /** A call, with the stage that the callee's role gives it. */
    private record Call(String id, Stage stage, String method) {
        @Override
        public String toString() {
            return id + " (" + stage + ")";
        }
    }
}

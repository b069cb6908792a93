package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.fail;

import ac.motion.api.WorldBuilder;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.OffsetAdjuster;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tests that a contributor blips only to follow a server. A blip skips the leash and the sweep, so each must go to a
 * position that the server has sent for that entity, and no position may serve twice.
 */
public final class BlipCheck {
    private static final float SAME_PLACE = 0.01f;

    private final List<PositionUpdate> unused = new ArrayList<>();
    private @Nullable String bypass;

    private BlipCheck() {}

    public static void check(AdjustOffsetContributor contributor, Consumer<WorldBuilder> settings) {
        Routine routine = new Routine();
        for (Profile profile : Profile.builtIn()) {
            BlipCheck check = new BlipCheck();
            try (Workout workout = new Workout(Spy.on(contributor, check::watched), settings, profile)) {
                for (int frame = 0; frame < Routine.FRAMES; frame++) {
                    routine.eventsOf(frame).forEach(check::note);
                    workout.play(frame);
                    if (check.bypass != null) {
                        fail(
                                workout.placeOf(frame) + contributor.id() + check.bypass
                                        + ", where no new server position"
                                        + " was. Move a body through the offset, and blip only to what interpolateTo gave you.");
                    }
                }
            }
        }
    }

    private void note(MotionEvent event) {
        if (event instanceof PositionUpdate update) {
            unused.add(update);
        }
    }

    /** Every context that the adjuster is handed is watched, since it may keep one and blip through that later. */
    private OffsetAdjuster watched(OffsetAdjuster adjuster) {
        return (OffsetAdjuster) Proxies.like(adjuster, (proxy, method, arguments) -> {
            if (arguments != null && arguments[0] instanceof AdjustContext body) {
                arguments[0] = watched(body);
            }
            return Proxies.call(adjuster, method, arguments);
        });
    }

    private Object watched(AdjustContext body) {
        return Proxies.like(body, (proxy, method, arguments) -> {
            Object result = Proxies.call(body, method, arguments);
            if (method.getName().equals("blipTo") && result.equals(true)) {
                judge(body.id(), (PositionView) arguments[0]);
            }
            return result;
        });
    }

    private void judge(int id, PositionView to) {
        for (int i = 0; i < unused.size(); i++) {
            if (unused.get(i).id() == id && unused.get(i).position().distanceTo(to) <= SAME_PLACE) {
                unused.remove(i);
                return;
            }
        }
        bypass = " blipped entity " + id + " to " + to;
    }
}

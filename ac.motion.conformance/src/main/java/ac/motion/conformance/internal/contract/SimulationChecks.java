package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import ac.motion.api.Snapshot;
import ac.motion.api.WorldBuilder;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.Provider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The checks that play the workout. */
public final class SimulationChecks {
    /** The JVM itself allocates now and then, while it links and compiles, so one clean lap of these is enough. */
    private static final int MOST_LAPS = 6;

    private static final int FRAMES_BETWEEN_SNAPSHOTS = 16;
    private static final float GROUND_TOLERANCE = 0.05f;

    private final Provider provider;
    private final Consumer<WorldBuilder> settings;

    public SimulationChecks(Provider provider, Consumer<WorldBuilder> settings) {
        this.provider = provider;
        this.settings = settings;
    }

    public void staysFinite() {
        inEachProfile(workout -> {
            for (int frame = 0; frame < 2 * Routine.FRAMES; frame++) {
                workout.play(frame);
                MotionWorlds.requireFinite(workout.world(), workout.placeOf(frame));
            }
        });
    }

    public void isDeterministic() {
        for (Profile profile : Profile.builtIn()) {
            long[] alone;
            try (Workout workout = new Workout(provider, settings, profile)) {
                alone = hashes(workout, 0, Routine.FRAMES);
            }
            try (Workout first = new Workout(provider, settings, profile);
                    Workout second = new Workout(provider, settings, profile)) {
                for (int frame = 0; frame < alone.length; frame++) {
                    if (first.playAndHash(frame) != alone[frame] || second.playAndHash(frame) != alone[frame]) {
                        fail(first.placeOf(frame) + "worlds that had the same calls came to differ. Keep state out of"
                                + " the provider and out of static fields, and depend on no clock, unseeded random"
                                + " number or identity hash code.");
                    }
                }
            }
        }
    }

    public void makesNoGarbage(ToLongFunction<Runnable> meter) {
        inEachProfile(workout -> {
            long least = Long.MAX_VALUE;
            for (int lap = 0; lap < MOST_LAPS && least > 0; lap++) {
                long bytes = 0;
                for (int frame = 0; frame < Routine.FRAMES; frame++) {
                    double seconds = Routine.secondsOf(frame);
                    workout.applyEvents(frame);
                    bytes += meter.applyAsLong(() -> workout.world().advance(seconds));
                }
                least = Math.min(least, bytes);
            }
            if (least > 0) {
                fail(provider.id() + " allocated " + least + " bytes in " + Routine.FRAMES + " frames, with the "
                        + workout.world().profile().name() + " profile. Make vectors and frames once and keep them in"
                        + " fields, and avoid iterators, boxing and lambdas that capture.");
            }
        });
    }

    public void isRestorable() {
        inEachProfile(workout -> {
            for (int from = 0; from < Routine.FRAMES; from += FRAMES_BETWEEN_SNAPSHOTS) {
                Snapshot snapshot = workout.world().snapshot();
                long hash = workout.world().stateHash();
                long[] expected = hashes(workout, from, FRAMES_BETWEEN_SNAPSHOTS);
                for (int again = 0; again < 2; again++) {
                    workout.world().restore(snapshot);
                    if (workout.world().stateHash() != hash
                            || !Arrays.equals(expected, hashes(workout, from, FRAMES_BETWEEN_SNAPSHOTS))) {
                        fail(workout.placeOf(from) + "a restored world did not repeat itself. Let copy(), or a scene's"
                                + " save() and restore(), take every field and share nothing that can change.");
                    }
                }
            }
        });
    }

    public void finishesAnAction() {
        List<Boolean> ends = new ArrayList<>();
        playALap(new WorldListener() {
            @Override
            public void motionFinished(Entity entity, MotionCommand command, boolean played) {
                if (command.equals(MotionCommand.WAVE)) {
                    ends.add(played);
                }
            }
        });
        assertEquals(
                List.of(true),
                ends,
                "A Wave must finish once, as played. Call requestDone() from runHooks() when its link has ended.");
    }

    public void finishesEachOrderOnce() {
        List<MotionResult> ends = new ArrayList<>();
        playALap(new WorldListener() {
            @Override
            public void orderFinished(Entity entity, MotionResult result) {
                ends.add(result);
            }
        });
        assertEquals(
                Routine.ORDERS,
                ends.size(),
                "The orders ended as " + ends + ". Call finished() once for each order, from cancel() too.");
    }

    public void keepsBodiesOnTheGround() {
        inEachProfile(workout -> {
            for (int frame = 0; frame < Routine.FRAMES; frame++) {
                workout.play(frame);
                for (Entity entity : workout.world().entities()) {
                    float height = entity.position().z();
                    boolean mustStand = frame == Routine.FRAMES - 1;
                    if (height < -GROUND_TOLERANCE
                            || (mustStand && (height > GROUND_TOLERANCE || !entity.onWalkable()))) {
                        fail(workout.placeOf(frame) + entity + " is not standing on the ground at height 0, but is at "
                                + entity.position() + ". End a sweep at the terrain, and set the result's footing.");
                    }
                }
            }
        });
    }

    private void playALap(WorldListener listener) {
        try (Workout workout = new Workout(provider, settings, Profile.SMOOTH)) {
            workout.world().addListener(listener);
            IntStream.range(0, Routine.FRAMES).forEach(workout::play);
        }
    }

    private void inEachProfile(Consumer<Workout> check) {
        for (Profile profile : Profile.builtIn()) {
            try (Workout workout = new Workout(provider, settings, profile)) {
                check.accept(workout);
            }
        }
    }

    private static long[] hashes(Workout workout, int from, int count) {
        return IntStream.range(from, from + count)
                .mapToLong(workout::playAndHash)
                .toArray();
    }
}

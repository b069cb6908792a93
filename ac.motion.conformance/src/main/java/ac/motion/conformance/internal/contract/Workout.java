package ac.motion.conformance.internal.contract;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.Provider;
import ac.motion.api.state.StateHash;
import java.util.function.Consumer;

/** A world that takes one provider through the routine. A fault that the world reports fails the test at once. */
final class Workout implements AutoCloseable {
    private final Routine routine = new Routine();
    private final Faults faults = new Faults();
    private final Pose drawn = new Pose();
    private final MotionWorld world;

    Workout(Provider provider, Consumer<WorldBuilder> settings, Profile profile) {
        WorldBuilder builder = MotionWorlds.bare(settings).profile(profile);
        world = builder.with(provider).with(new Arena()).listener(faults).build();
        Routine.cast().forEach(world::spawn);
    }

    MotionWorld world() {
        return world;
    }

    /** Plays a frame, and returns a hash of all that a host can then see. */
    long play(int frame) {
        applyEvents(frame);
        world.advance(Routine.secondsOf(frame));
        faults.requireNone(placeOf(frame));
        StateHash seen = new StateHash();
        for (Entity entity : world.entities()) {
            seen.add(entity.position()).add(entity.renderPose(drawn)).add(entity.hasOrder());
            seen.add(entity.animation()).add(entity.animationFrame()).add(entity.isStuck());
        }
        return seen.value();
    }

    /** As {@link #play}, with the state that a host cannot see too. */
    long playAndHash(int frame) {
        return new StateHash().add(play(frame)).add(world.stateHash()).value();
    }

    void applyEvents(int frame) {
        routine.eventsOf(frame).forEach(world::apply);
    }

    String placeOf(int frame) {
        return "In frame " + frame + " of the workout, with the "
                + world.profile().name() + " profile, ";
    }

    @Override
    public void close() {
        world.close();
    }
}

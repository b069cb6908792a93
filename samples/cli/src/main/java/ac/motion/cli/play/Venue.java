package ac.motion.cli.play;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.body.Controller;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.spi.Provider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a game is played: what every world is built with, the setup of a person, and who starts where. */
record Venue(
        Provider files,
        GeometrySource geometry,
        int person,
        Position start,
        @Nullable Position door,
        List<Position> lairs) {
    /** The length of every world's tick, in seconds. */
    static final double TICK = 1.0 / 30;

    WorldBuilder world(Profile profile) {
        return MotionWorld.builder().with(files).profile(profile).fixedStep(TICK);
    }

    boolean hasRoomAtStart() {
        try (MotionWorld trial = world(Profile.SMOOTH).build()) {
            Entity body = trial.spawn(
                    Spawn.builder(1).setup(person).controller(Controller.HOST).build());
            return trial.place(body, start) == Outcome.APPLIED;
        }
    }
}

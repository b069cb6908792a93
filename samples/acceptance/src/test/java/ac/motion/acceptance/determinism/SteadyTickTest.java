package ac.motion.acceptance.determinism;

import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SteadyTickTest {
    private static final int ENTITIES = 100;

    @ParameterizedTest
    @CsvSource({
        "smooth, SERVER, false",
        "retail, SERVER, false",
        "dead-reckon, SERVER, false",
        "smooth, KEYS, false",
        "smooth, SERVER, true",
        "retail, KEYS, true"
    })
    @Tag(SteadyAllocation.TAG)
    void tickingListeningAndDrawingAllocateNothing(String profile, Controller controller, boolean gameFiles) {
        WorldBuilder builder = MotionWorld.builder()
                .profile(Profile.find(profile).orElseThrow())
                .listener(new WorldListener() {});
        try (MotionWorld world = (gameFiles ? builder.gameFiles(Fixtures.DAT) : builder).build()) {
            for (int id = 1; id <= ENTITIES; id++) {
                Position start = Fixtures.flat(20 + 15 * (id % 10), 20 + 15 * (id / 10), 0);
                Entity entity = world.spawn(
                        Fixtures.human(id, start).controller(controller).build());
                if (controller == Controller.KEYS) {
                    world.press(entity, WALK_FORWARD);
                    world.press(entity, TURN_RIGHT);
                } else {
                    world.order(
                            entity,
                            Movement.of(InterpretedState.builder()
                                    .forward(RUN_FORWARD)
                                    .turn(TURN_RIGHT)
                                    .build()));
                    world.advance(0.04);
                    world.apply(PositionUpdate.builder(id, start)
                            .velocity(new Vector3f(0, 1, 0))
                            .build());
                }
            }
            Pose pose = new Pose();
            List<Entity> near = new ArrayList<>(ENTITIES);
            Runnable second = () -> {
                for (int frame = 0; frame < 60; frame++) {
                    world.advance(1.0 / 60);
                    for (int i = 0; i < ENTITIES; i++) {
                        world.entities().get(i).renderPose(pose);
                    }
                    world.neighbours(pose, 20, near);
                }
            };
            IntStream.range(0, 3).forEach(i -> second.run());
            long before = world.stateHash();
            assertThat(SteadyAllocation.of(second)).isZero();
            assertThat(world.stateHash()).isNotEqualTo(before);
            assertThat(near).isNotEmpty();
        }
    }
}

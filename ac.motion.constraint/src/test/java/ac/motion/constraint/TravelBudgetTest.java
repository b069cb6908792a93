package ac.motion.constraint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A body that runs north from (10, 10) at 0.25 m a tick, in a world of this module alone. */
class TravelBudgetTest {
    private final MotionWorld world =
            MotionWorld.builder().profile(Profile.RETAIL).build();
    private final Entity body = world.spawn(Spawn.builder(1).position(eastBy(0)).build());

    @BeforeEach
    void run() {
        world.order(
                body,
                Movement.of(InterpretedState.builder()
                        .forward(MotionCommand.RUN_FORWARD)
                        .build()));
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void slowsABodyWhoseUpdatesHaveCeased() {
        world.apply(PositionUpdate.builder(body.id(), eastBy(0)).build());
        expectAfter(40, 20);
        expectAfter(1, 20.25f);
        expectAfter(1, 20.49844f);
        expectAfter(38, 28.87240f);
        expectAfter(80, 41.14976f);
        expectAfter(160, 53.08711f);
        expectAfter(320, 59.07030f);
    }

    @Test
    void distanceFromTheAnchorCountsAsTravelled() {
        world.apply(Constrain.of(body.id(), eastBy(8), 5, 20));
        expectAfter(1, 10.2f);
        expectAfter(1, 10.39667f);
    }

    @Test
    void stopsABodyPastTheMaximumUntilItIsReleased() {
        world.apply(Constrain.of(body.id(), eastBy(25), 5, 20));
        expectAfter(4, 10);
        world.apply(Unconstrain.of(body.id()));
        expectAfter(4, 11);
    }

    private static Position eastBy(float metres) {
        return Position.of(0xA9B40001, 10 + metres, 10, 20, 0);
    }

    private void expectAfter(int ticks, float y) {
        for (int i = 0; i < ticks; i++) {
            world.advance(1 / 16.0);
        }
        assertThat(body.position().x()).as("x").isCloseTo(10, within(1e-3f));
        assertThat(body.position().y()).as("y").isCloseTo(y, within(1e-3f));
    }
}

package com.example.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** A world finds both plugins by itself. The build runs this on the module path, and again on the class path. */
class DiscoveryTest {
    private static final Position START = Position.of(0xA9B40013, 60, 60, 20, 0);

    private final MotionWorld world = MotionWorld.builder().build();

    @Test
    void theWindCarriesAJumperEast() {
        Entity jumper = world.spawn(Spawn.builder(1).position(START).build());

        world.apply(VectorUpdate.of(1, new Vector3f(0, 0, 4.9f), new Vector3f()));
        play(2);

        // It is in the air for a second.
        assertThat(jumper.position().x() - START.x()).isCloseTo(Drift.ACCELERATION / 2, within(0.15f));
        assertThat(jumper.onWalkable()).isTrue();
    }

    @Test
    void aSnailCreepsWhenItIsToldToRun() {
        Entity snail = world.spawn(
                Spawn.builder(1).position(START).table(SnailTables.SNAIL).build());

        world.order(
                snail,
                Movement.of(InterpretedState.builder()
                        .forward(MotionCommand.RUN_FORWARD)
                        .build()));
        play(4);

        assertThat(snail.position().y() - START.y()).isCloseTo(4 * SnailTables.METRES_PER_SECOND, within(0.02f));
    }

    private void play(int seconds) {
        for (int frame = 0; frame < 30 * seconds; frame++) {
            world.advance(1.0 / 30);
        }
    }
}

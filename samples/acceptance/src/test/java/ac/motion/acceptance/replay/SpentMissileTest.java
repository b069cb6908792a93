package ac.motion.acceptance.replay;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SpentMissileTest {
    private static final int CELL = 0x01000100;
    private static final int FLYING = PhysicsState.MISSILE | PhysicsState.GRAVITY;

    /** Retail servers go on simulating a missile that has hit, and send where it comes to lie. */
    @ParameterizedTest
    @MethodSource("ac.motion.api.profile.Profile#builtIn")
    void aLaterPositionDoesNotLetItFallForEver(Profile profile) {
        try (MotionWorld world = MotionWorld.builder().profile(profile).build()) {
            Entity bolt = world.spawn(Spawn.builder(1)
                    .traits(Set.of())
                    .physicsState(FLYING)
                    .position(Position.of(CELL, 10, 10, 1.5f, 0))
                    .velocity(new Vector3f(0, 20, 0))
                    .build());
            world.advance(0.1);
            world.apply(StateUpdate.of(1, FLYING | PhysicsState.NO_DRAW));
            world.advance(0.5);
            world.apply(
                    PositionUpdate.builder(1, Position.of(CELL, 10, 12, 0, 0)).build());

            for (int i = 0; i < 50; i++) {
                world.advance(0.1);
            }

            assertThat(bolt.position().z()).isBetween(0f, 1.5f);
        }
    }
}

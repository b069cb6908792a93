package ac.motion.acceptance.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Position;

/** A retail world with no tables or geometry, ticked 16 times a second, and a body at (10, 10) that faces north. */
final class Yard implements AutoCloseable {
    static final int BODY = 1;
    private static final int CELL = 0xA9B40001;

    final MotionWorld world;
    final Entity body;

    Yard() {
        world = MotionWorld.builder()
                .profile(Profile.RETAIL)
                .without("table")
                .without("collision")
                .build();
        body = spawn(BODY, at(10, 10, 0));
    }

    static Position at(double x, double y, double heading) {
        return at(x, y, 20, heading);
    }

    static Position at(double x, double y, double z, double heading) {
        return Position.of(CELL, (float) x, (float) y, (float) z, (float) heading);
    }

    Entity spawn(int id, Position position) {
        apply(Spawn.builder(id).position(position).build());
        return world.entity(id);
    }

    Yard apply(MotionEvent event) {
        world.apply(event);
        return this;
    }

    /** Makes the body run at 4 m/s, which is 0.25 m a substep. */
    Yard run() {
        return apply(MovementUpdate.of(
                BODY,
                Movement.of(InterpretedState.builder()
                        .forward(MotionCommand.RUN_FORWARD)
                        .build())));
    }

    Yard report(double x, double y, double heading) {
        return apply(PositionUpdate.builder(BODY, at(x, y, heading)).build());
    }

    /** Makes every step come to nothing, as a wall would, until the next position. */
    Yard block() {
        return apply(Constrain.of(BODY, at(10, 10, 0), 0, 0));
    }

    Yard step(int substeps) {
        for (int i = 0; i < substeps; i++) {
            world.advance(1 / 16.0);
        }
        return this;
    }

    Yard expectAt(double x, double y) {
        assertThat((double) body.position().x()).as("x").isCloseTo(x, within(1e-3));
        assertThat((double) body.position().y()).as("y").isCloseTo(y, within(1e-3));
        return this;
    }

    Yard expectHeading(double degrees) {
        assertThat(Angles.turn(degrees, body.position().heading()))
                .as("degrees off")
                .isCloseTo(0, within(1e-3f));
        return this;
    }

    @Override
    public void close() {
        world.close();
    }
}

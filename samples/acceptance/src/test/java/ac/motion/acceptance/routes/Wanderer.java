package ac.motion.acceptance.routes;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.util.Random;

/** A body that runs about at random, in the real pipeline, to find places that it can get to. */
final class Wanderer {
    private final Trip trip;
    private final Entity body;
    private final Position start;
    private float height;
    private boolean lunged;

    Wanderer(Trip trip, Entity body, Position start) {
        this.trip = trip;
        this.body = body;
        this.start = start;
    }

    /** Runs so many bouts of up to three seconds, straight and curved in turn, and gives the last place that it came to on foot. */
    Position runAbout(int bouts, Random random) {
        trip.world.place(body, start);
        height = start.z();
        Position last = Position.copyOf(body.position());
        for (int bout = bouts - 1; bout >= 0; bout--) {
            InterpretedState state = InterpretedState.builder()
                    .forward(MotionCommand.RUN_FORWARD)
                    .turn(MotionCommand.TURN_RIGHT)
                    .turnSpeed(bout % 2 == 0 ? 0.01f : 4 * random.nextFloat() - 2)
                    .build();
            trip.world.order(body, Movement.of(state));
            if (trip.runUntil(3 * random.nextDouble(), this::hasFallen) < Double.POSITIVE_INFINITY || hasFallen()) {
                break;
            }
            last = Position.copyOf(body.position());
        }
        trip.world.order(body, Movement.of(InterpretedState.READY));
        trip.run(0.5);
        return last;
    }

    /**
     * Whether it has risen in one tick by more than its step-up height. A runner does that where a stride happens to end
     * deep enough in the edge of a prop. It cannot do so at will, so no route counts on it.
     */
    boolean hasLunged() {
        return lunged;
    }

    private boolean hasFallen() {
        lunged |= body.position().z() - height > body.mover().shape().stepUpHeight() * body.scale();
        height = body.position().z();
        return !body.onWalkable() || trip.world.queries().cellAt(body.position()) == CellId.NOWHERE;
    }
}

package ac.motion.api.internal.navigate;

import ac.motion.api.body.BodyView;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;

/** An order to navigate as it was given, and what its parameters mean along a route. */
record Mission(Movement order, float targetRadius, float targetHeight, Position start) {
    /** A client gives up a leg this many metres before its corner, since its stop carries it on. */
    private static final float CORNER_DISTANCE = 0.4f;

    private static final int PACE_FLAGS = MoveParameters.CAN_CHARGE | MoveParameters.CAN_RUN;
    private static final int ENDING_FLAGS = MoveParameters.USE_FINAL_HEADING
            | MoveParameters.STICKY
            | MoveParameters.USE_SPHERES
            | MoveParameters.MOVE_AWAY;

    MoveParameters parameters() {
        return order.parameters();
    }

    /** The entity to go to, or 0. */
    int target() {
        return order.kind() == Movement.Kind.MOVE_TO_ENTITY ? order.target() : 0;
    }

    /** How near, between origins, counts as there. */
    float reach(BodyView body) {
        float sizes = parameters().has(MoveParameters.USE_SPHERES) ? body.radius() + targetRadius : 0;
        return parameters().distanceToObject() + sizes;
    }

    /** The test of arrival that a plain order makes. */
    boolean hasReached(BodyView body, PositionView goal) {
        PositionView at = body.position();
        float distance = parameters().has(MoveParameters.USE_SPHERES)
                ? at.cylinderDistanceTo(body.radius(), body.height(), goal, targetRadius, targetHeight)
                : at.distanceTo(goal);
        return distance <= parameters().distanceToObject();
    }

    /** The rule of a plain order, with the route's length for its distance. */
    boolean callsForRunning(BodyView body, double metres) {
        MoveParameters parameters = parameters();
        boolean far = metres - reach(body) > parameters.walkRunThreshold();
        return parameters.has(MoveParameters.CAN_CHARGE)
                || (parameters.has(MoveParameters.CAN_RUN) && (far || !parameters.has(MoveParameters.CAN_WALK)));
    }

    /** The plain order that has arrived already, and so has only the last turn and the stick left to do. */
    Movement ending() {
        return plain(parameters().toBuilder().distanceToObject(Float.MAX_VALUE)).build();
    }

    /** The plain order for the leg that ends at the goal. */
    Movement lastLeg(Position goal, boolean runs) {
        return plain(legParameters(parameters().flags(), runs))
                .destination(goal)
                .build();
    }

    /** The plain order for any other leg. */
    Movement legTo(Position corner, boolean runs) {
        MoveParameters.Builder parameters = legParameters(parameters().flags() & ~ENDING_FLAGS, runs);
        return Movement.builder(Movement.Kind.MOVE_TO_POSITION)
                .destination(corner)
                .parameters(parameters.distanceToObject(CORNER_DISTANCE).build())
                .runRate(order.runRate())
                .build();
    }

    void hash(StateHash hash) {
        MoveParameters parameters = parameters();
        hash.add(start).add(target()).add(targetRadius).add(targetHeight).add(parameters.flags());
        hash.add(parameters.distanceToObject()).add(parameters.minDistance()).add(parameters.failDistance());
        hash.add(parameters.walkRunThreshold()).add(parameters.desiredHeading());
    }

    private MoveParameters.Builder legParameters(int flags, boolean runs) {
        return parameters().toBuilder()
                .flags(runs ? flags | PACE_FLAGS : flags & ~PACE_FLAGS)
                .failDistance(Float.MAX_VALUE);
    }

    private Movement.Builder plain(MoveParameters.Builder parameters) {
        return order.toBuilder().navigates(false).parameters(parameters.build());
    }
}

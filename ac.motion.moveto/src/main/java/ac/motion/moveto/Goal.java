package ac.motion.moveto;

import ac.motion.api.body.BodyView;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;

/** What an order is aimed at: a place, or an entity as it last reported itself. A place has no size. */
final class Goal {
    private final Pose position = new Pose();
    private int target;
    private float radius;
    private float height;

    void aimAt(int target, float radius, float height) {
        this.target = target;
        this.radius = radius;
        this.height = height;
    }

    void moveTo(PositionView place) {
        position.set(place);
    }

    int target() {
        return target;
    }

    float radius() {
        return radius;
    }

    /** The turn key that brings a walking body back on course, or none. */
    MotionCommand turnKeyFor(BodyView body, OrderGait gait) {
        return CourseCorrection.turnKey(body.position(), position, gait.aim());
    }

    float distanceFrom(BodyView body, MoveParameters parameters) {
        return parameters.has(MoveParameters.USE_SPHERES)
                ? body.position().cylinderDistanceTo(body.radius(), body.height(), position, radius, height)
                : body.position().distanceTo(position);
    }

    void exchange(SavedValues values) {
        values.exchange("goal", position);
    }

    void set(Goal other) {
        aimAt(other.target, other.radius, other.height);
        moveTo(other.position);
    }

    void hash(StateHash hash) {
        hash.add(position).add(target).add(radius).add(height);
    }
}

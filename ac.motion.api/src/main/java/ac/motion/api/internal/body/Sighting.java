package ac.motion.api.internal.body;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.space.ReadOnlyPose;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.StateHash;

/** The latest news of a watched entity. Plugins are handed it as it is, so nothing public changes it. */
final class Sighting implements TargetReport {
    private final Pose position = new Pose();
    private final Pose predicted = new Pose();
    private final ReadOnlyPose positionView = new ReadOnlyPose(position);
    private final ReadOnlyPose predictedView = new ReadOnlyPose(predicted);
    private int target;
    private boolean present;

    @Override
    public int target() {
        return target;
    }

    @Override
    public boolean isPresent() {
        return present;
    }

    @Override
    public PositionView position() {
        return positionView;
    }

    @Override
    public PositionView predicted() {
        return predictedView;
    }

    void setTarget(int target) {
        this.target = target;
    }

    void set(boolean present, PositionView at, PositionView expected) {
        this.present = present;
        position.set(at);
        predicted.set(expected);
    }

    void set(Sighting other) {
        target = other.target;
        set(other.present, other.position, other.predicted);
    }

    void hash(StateHash hash) {
        hash.add(target).add(present).add(position).add(predicted);
    }
}

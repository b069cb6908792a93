package ac.motion.api.internal.sim;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one target that a body watches, and the bodies that watch it. It also serves as the latest report. */
final class Watch implements TargetReport, Restorable<Watch> {
    final List<Body> watchers = new ArrayList<>(4);
    final Pose position = new Pose();
    final Pose predicted = new Pose();
    /** The target, if it existed when the watch began. */
    @Nullable
    Body joined;

    int target;
    float radius;
    float lead;
    double since;
    double lastPoll;
    boolean awaitsAnswer;
    boolean present;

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
        return position;
    }

    @Override
    public PositionView predicted() {
        return predicted;
    }

    @Override
    public Watch copy() {
        Watch copy = new Watch();
        copy.watchers.addAll(watchers);
        copy.position.set(position);
        copy.predicted.set(predicted);
        copy.joined = joined;
        copy.target = target;
        copy.radius = radius;
        copy.lead = lead;
        copy.since = since;
        copy.lastPoll = lastPoll;
        copy.awaitsAnswer = awaitsAnswer;
        copy.present = present;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        watchers.forEach(watcher -> hash.add(watcher.id()));
        hash.add(position)
                .add(predicted)
                .add(joined != null)
                .add(target)
                .add(radius)
                .add(lead);
        hash.add(since).add(lastPoll).add(awaitsAnswer).add(present);
    }
}

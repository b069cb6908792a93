package ac.motion.interp;

import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Interpolator;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/**
 * Retail's way of following: the body runs straight down a queue of past positions, in place of its own locomotion, and
 * blips to the last if it makes no progress. Retail: {@code InterpolationManager}.
 */
final class PositionQueue implements Interpolator {
    private static final int CAPACITY = 20;

    /** Progress is tested once in this many substeps. */
    private static final int PROGRESS_WINDOW = 5;

    /** The least progress that passes, as a share of the catch-up speed. */
    private static final float LEAST_PROGRESS = 0.3f;

    private static final int FAILURES_THAT_BLIP = 4;

    /** A baseline so far off that the first test of progress passes. */
    private static final float NO_BASELINE = 999_999;

    private final Waypoints nodes = new Waypoints();
    private boolean keepHeading;
    private int steps;
    private float seconds;
    private float baseline = NO_BASELINE;
    private int failures;

    /** The last node of the queue, if that was given up. */
    private @Nullable Pose failed;

    @Override
    public void interpolateTo(AdjustContext body, PositionView position, boolean keepHeading) {
        PositionView from = nodes.isEmpty() ? body.position() : nodes.last();
        if (from.distanceTo(position) > CatchUp.blipDistance(body)) {
            // A blip goes to the last node, so dropping the one before it is harmless, and bounds the queue.
            if (nodes.size() > CAPACITY) {
                nodes.removeLast();
            }
            append(body, position);
            failures = FAILURES_THAT_BLIP;
        } else if (body.position().distanceTo(position) <= CatchUp.ARRIVAL_DISTANCE) {
            if (!keepHeading) {
                body.setHeading(position.heading());
            }
            stopInterpolating();
        } else {
            while (!nodes.isEmpty() && nodes.last().distanceTo(position) < CatchUp.ARRIVAL_DISTANCE) {
                nodes.removeLast();
            }
            while (nodes.size() >= CAPACITY) {
                nodes.removeFirst();
            }
            this.keepHeading = keepHeading;
            append(body, position);
        }
    }

    @Override
    public void stopInterpolating() {
        nodes.clear();
        steps = 0;
        seconds = 0;
        failures = 0;
        baseline = NO_BASELINE;
    }

    @Override
    public boolean isInterpolating() {
        return !nodes.isEmpty();
    }

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {
        if (nodes.isEmpty() || !body.inContact()) {
            return;
        }
        float distance = body.position().distanceTo(nodes.first());
        if (distance < CatchUp.ARRIVAL_DISTANCE) {
            finishNode(body, true);
            return;
        }
        float speed = CatchUp.speed(body);
        if (!keepsProgressing(body, distance, speed, dt)) {
            finishNode(body, distance < CatchUp.NEAR_ENOUGH);
            return;
        }
        float length = offset.setRelative(body.position(), nodes.first()).originLength();
        if (length <= CatchUp.ARRIVAL_DISTANCE) {
            finishNode(body, true);
        }
        if (length > speed * dt) {
            offset.scaleOrigin(speed * dt / length);
        }
        if (keepHeading) {
            offset.setHeading(0);
        }
    }

    @Override
    public void endSubstep(AdjustContext body, float dt) {
        if (failures == 0 || (failures < FAILURES_THAT_BLIP && !nodes.isEmpty())) {
            return;
        }
        Pose destination = nodes.isEmpty() ? failed : nodes.last();
        if (destination != null && body.blipTo(destination)) {
            stopInterpolating();
        }
    }

    @Override
    public boolean isIdle() {
        return nodes.isEmpty() && failures == 0;
    }

    @Override
    public PositionQueue copy() {
        PositionQueue copy = new PositionQueue();
        copy.nodes.addAll(nodes);
        copy.keepHeading = keepHeading;
        copy.steps = steps;
        copy.seconds = seconds;
        copy.baseline = baseline;
        copy.failures = failures;
        copy.failed = failed == null ? null : new Pose().set(failed);
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        nodes.hash(hash);
        hash.add(keepHeading).add(steps).add(seconds).add(baseline).add(failures);
        if (failures > 0 && failed != null) {
            hash.add(failed);
        }
    }

    private void append(AdjustContext body, PositionView position) {
        Pose node = nodes.add(position);
        if (keepHeading) {
            node.setHeading(body.position().heading());
        }
    }

    /** Counts this substep, and at the end of a window tells whether the body got enough nearer in it. */
    private boolean keepsProgressing(AdjustContext body, float distance, float speed, float dt) {
        seconds += dt;
        if (++steps < PROGRESS_WINDOW) {
            return true;
        }
        float gained = baseline - distance;
        if (!body.isStuck() && (gained < Frame.EPSILON || gained / seconds / speed < LEAST_PROGRESS)) {
            return false;
        }
        steps = 0;
        seconds = 0;
        baseline = distance;
        return true;
    }

    private void finishNode(AdjustContext body, boolean reached) {
        if (!reached) {
            failures++;
            failed = (failed == null ? new Pose() : failed).set(nodes.first());
        }
        nodes.removeFirst();
        steps = 0;
        seconds = 0;
        if (!nodes.isEmpty()) {
            baseline = body.position().distanceTo(nodes.first());
        } else if (reached) {
            stopInterpolating();
        } else {
            baseline = NO_BASELINE;
        }
    }
}

package ac.motion.api.internal.body;

import ac.motion.api.collision.Footing;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** What a player at this host last told the server, and when. */
public final class LastReport implements Restorable<LastReport> {
    private final Pose pose = new Pose();
    private final Footing footing = new Footing();
    private @Nullable InterpretedState steered;
    private double time;
    private double mouseTime = Double.NEGATIVE_INFINITY;

    /** While this host's own order moves the player, the motions that the server knows of. It is only for sending. */
    public @Nullable InterpretedState steered() {
        return steered;
    }

    public void setSteered(@Nullable InterpretedState motions) {
        steered = motions;
    }

    /** When the keys or the position were last sent. */
    public double time() {
        return time;
    }

    /** When a turn by the mouse was last sent. */
    public double mouseTime() {
        return mouseTime;
    }

    public int cell() {
        return pose.cell();
    }

    public void noteKeys(double now) {
        time = now;
    }

    public void noteMouseTurn(double now) {
        mouseTime = now;
    }

    public void notePosition(PositionView position, Motion motion, double now) {
        time = now;
        pose.set(position);
        motion.footing(footing);
    }

    public boolean hasOtherFrameThan(FrameView frame) {
        return differ(frame.x(), pose.x())
                || differ(frame.y(), pose.y())
                || differ(frame.z(), pose.z())
                || differ(frame.qw(), pose.qw())
                || differ(frame.qx(), pose.qx())
                || differ(frame.qy(), pose.qy())
                || differ(frame.qz(), pose.qz());
    }

    public boolean hasOtherPlaneThan(Footing other) {
        return differ(other.normalX(), footing.normalX())
                || differ(other.normalY(), footing.normalY())
                || differ(other.normalZ(), footing.normalZ())
                || differ(other.distance(), footing.distance());
    }

    @Override
    public LastReport copy() {
        LastReport copy = new LastReport();
        copy.pose.set(pose);
        copy.footing.set(footing);
        copy.steered = steered;
        copy.time = time;
        copy.mouseTime = mouseTime;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        footing.hash(hash.add(pose).add(time).add(mouseTime));
    }

    private static boolean differ(double a, double b) {
        return Math.abs(a - b) > Frame.EPSILON;
    }
}

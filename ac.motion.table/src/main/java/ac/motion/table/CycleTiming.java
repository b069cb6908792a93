package ac.motion.table;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.table.internal.Rehearsal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/** How fast a looping substate carries a body of scale 1, and how long a pass takes. It is immutable and needs no world. */
public final class CycleTiming {
    private final Vector3f velocity = new Vector3f();
    private final float turnRate;
    private final double seconds;
    private final List<TimedHook> hooks;

    private CycleTiming(Rehearsal rehearsal) {
        List<TimedHook> found = new ArrayList<>();
        seconds = rehearsal.playCycle((hook, at) -> found.add(new TimedHook(hook, at)));
        hooks = List.copyOf(found);
        turnRate = rehearsal.measureCycle(velocity);
    }

    /**
     * The timing of a substate in a stance, or nothing if the table has no such cycle. A negative speed plays it in
     * reverse.
     *
     * @throws IllegalArgumentException if the speed is not finite
     */
    public static Optional<CycleTiming> of(
            MotionTable table, MotionCommand style, MotionCommand substate, float speed) {
        Rehearsal rehearsal = new Rehearsal(table);
        return rehearsal.settle(style, substate, speed) ? Optional.of(new CycleTiming(rehearsal)) : Optional.empty();
    }

    /** The mean velocity in the body's own axes, in metres a second: root motion and the table's velocity together. */
    public Vector3f velocity(Vector3f dest) {
        return dest.set(velocity);
    }

    /** The length of that velocity. */
    public float metresPerSecond() {
        double x = velocity.x;
        double y = velocity.y;
        double z = velocity.z;
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    /** The mean turn rate about the body's Z axis, in radians a second. Turning right is negative. */
    public float turnRate() {
        return turnRate;
    }

    /** Seconds for one pass; infinite if it holds a pose. */
    public double seconds() {
        return seconds;
    }

    /** The hooks that fire in each pass, in order. */
    public List<TimedHook> hooks() {
        return hooks;
    }

    @Override
    public String toString() {
        return metresPerSecond() + " m/s, " + turnRate + " rad/s, " + seconds + " s a pass " + hooks;
    }
}

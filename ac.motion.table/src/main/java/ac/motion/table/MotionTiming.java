package ac.motion.table;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.table.internal.Rehearsal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How long an action or a change of substate or stance takes, and when its hooks fire. It is immutable, needs no world,
 * and is worth keeping: each look-up runs the table's state machine.
 */
public final class MotionTiming {
    private final double seconds;
    private final List<TimedHook> hooks;

    private MotionTiming(Rehearsal rehearsal) {
        List<TimedHook> found = new ArrayList<>();
        seconds = rehearsal.playRequest((hook, at) -> found.add(new TimedHook(hook, at)));
        hooks = List.copyOf(found);
    }

    /**
     * The timing of a command given to an entity that is at rest in a stance, or nothing if the table would refuse it.
     *
     * @throws IllegalArgumentException if the speed is not finite
     */
    public static Optional<MotionTiming> of(
            MotionTable table, MotionCommand style, MotionCommand command, float speed) {
        MotionCommand rest = table.defaultSubstate(style);
        return rest == null ? Optional.empty() : of(table, style, rest, 1, command, speed);
    }

    /**
     * The timing of a command given to an entity that is playing a substate at some speed, or nothing if the table
     * lacks that state or would refuse the command. An action's time includes leaving the substate and returning to it.
     *
     * @throws IllegalArgumentException if a speed is not finite
     */
    public static Optional<MotionTiming> of(
            MotionTable table,
            MotionCommand style,
            MotionCommand from,
            float fromSpeed,
            MotionCommand command,
            float speed) {
        Rehearsal rehearsal = new Rehearsal(table);
        return rehearsal.settle(style, from, fromSpeed) && rehearsal.start(command, speed)
                ? Optional.of(new MotionTiming(rehearsal))
                : Optional.empty();
    }

    /** Seconds until the motion is finished: 0 if nothing plays first, and infinite if it holds a pose on the way. */
    public double seconds() {
        return seconds;
    }

    /** The hooks that fire on the way, in order. */
    public List<TimedHook> hooks() {
        return hooks;
    }

    @Override
    public String toString() {
        return seconds + " s " + hooks;
    }
}

package ac.motion.table.internal;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.FrameView;
import java.util.function.ObjDoubleConsumer;
import org.joml.Vector3f;

/** Makes requests of a table with no entity, through the state machine that entities use, and measures the result. */
public final class Rehearsal {
    private final Sequence sequence = new Sequence(true);
    private final TableState state;

    /** How many clips the latest request waits for. */
    private int count;

    public Rehearsal(MotionTable table) {
        state = new TableState(table, sequence, false);
        state.enterDefault();
    }

    /** Skips what is still to play and starts a command, or returns false if the table refuses it. */
    public boolean start(MotionCommand command, float speed) {
        if (!Float.isFinite(speed)) {
            throw new IllegalArgumentException("the speed " + speed + " is not finite");
        }
        sequence.dropLinks(Integer.MAX_VALUE);
        count = state.start(command, speed);
        return count != TableState.REFUSED;
    }

    /** Settles in a stance and a substate, or returns false if the table has no such state. */
    public boolean settle(MotionCommand style, MotionCommand substate, float speed) {
        return start(style, 1)
                && start(substate, speed)
                && state.style().equals(style)
                && state.substate().equals(substate);
    }

    /** Tells of each hook of the latest request with its time, and gives the time at which that request is finished. */
    public double playRequest(ObjDoubleConsumer<AnimationHook> hooks) {
        double seconds = 0;
        for (int i = 0; i < Math.min(count, sequence.size()) && Double.isFinite(seconds); i++) {
            seconds = play(sequence.clip(i), seconds, hooks);
        }
        return seconds;
    }

    /** Tells of each hook in one pass of the cycle with its time, and gives the time that the pass takes. */
    public double playCycle(ObjDoubleConsumer<AnimationHook> hooks) {
        return sequence.size() == 0 ? Double.POSITIVE_INFINITY : play(sequence.clip(sequence.size() - 1), 0, hooks);
    }

    /** The cycle's mean velocity in the body's own axes, and its mean turn rate about Z, root motion included. */
    public float measureCycle(Vector3f velocity) {
        CycleDrift drift = sequence.drift();
        double x = drift.velocityX;
        double y = drift.velocityY;
        double z = drift.velocityZ;
        double turn = drift.omegaZ;
        if (sequence.size() > 0) {
            Clip clip = sequence.clip(sequence.size() - 1);
            double passes = clip.rate / (clip.high - clip.low + 1.0);
            for (int frame = clip.low; frame <= clip.high; frame++) {
                FrameView step = clip.step(frame, true);
                x += step.x() * passes;
                y += step.y() * passes;
                z += step.z() * passes;
                turn += 2 * StrictMath.atan2(step.qw() < 0 ? -step.qz() : step.qz(), Math.abs(step.qw())) * passes;
            }
        }
        velocity.set((float) x, (float) y, (float) z);
        return (float) turn;
    }

    private static double play(Clip clip, double startsAt, ObjDoubleConsumer<AnimationHook> hooks) {
        boolean forward = clip.rate > 0;
        for (int i = 0; clip.rate != 0 && i < clip.high - clip.low; i++) {
            int frame = forward ? clip.low + i : clip.high - i;
            double leftAt = startsAt + ((forward ? frame + 1 : frame) - clip.start()) / clip.rate;
            for (AnimationHook hook : clip.animation.hooks(frame)) {
                if (hook.firesWhen(forward) && hook.type() != HookType.ANIMATION_DONE) {
                    hooks.accept(hook, leftAt);
                }
            }
        }
        return startsAt + clip.seconds();
    }
}

package ac.motion.api.internal.interpreter;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import org.jspecify.annotations.Nullable;

/** What the interpreter needs of the body that it belongs to. */
public interface InterpretedBody {
    /** Only a creature's commands are adjusted to its pace. */
    boolean isCreature();

    /** Whether it is a creature with gravity that is off walkable ground, and so cannot walk or act. */
    boolean isUnsupported();

    /** Whether it is placed. If not, nothing plays, so requests finish at once. */
    boolean isInCell();

    /** Who moves it. */
    Controller controller();

    /** Interrupts its order, if any. */
    void cancelOrder();

    /** An animation has played a hook. */
    void hookFired(AnimationHook hook);

    /** A request has finished. */
    void motionFinished(MotionCommand command, boolean played);

    /** The animator threw, or with no cause wrote something unusable. */
    void animatorFailed(@Nullable RuntimeException cause);
}

package ac.motion.api.internal.interpreter;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.MotionCommand;

/** What the interpreter needs of the body that it belongs to. */
public interface InterpretedBody {
    /** Only a creature's commands are adjusted to its pace. */
    boolean isCreature();

    /** Whether it is a creature with gravity that is off walkable ground, and so cannot walk or act. */
    boolean isUnsupported();

    /** Whether it is placed. If not, nothing plays, so requests finish at once. */
    boolean isInCell();

    /** Whether its run rate follows from its skills. */
    boolean usesSkills();

    /** Whether a Run skill over 800 counts as 800. */
    boolean capsRunSkill();

    /** Whether a player's keys move it, at this host or at a client. */
    boolean playsKeys();

    /** Whether those keys are at this host, so that it has played its own actions before a server echoes them. */
    boolean hasLocalKeys();

    /** Brings its playback up to date, if it rests. */
    void catchUp();

    /** Ends its rest, before a request changes what it plays. */
    void wake();

    /** Interrupts its order, if any. */
    void cancelOrder();

    /** An animation has played a hook. */
    void hookFired(AnimationHook hook);

    /** A request has finished. */
    void motionFinished(MotionCommand command, boolean played);
}

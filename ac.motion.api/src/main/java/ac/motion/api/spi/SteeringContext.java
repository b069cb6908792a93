package ac.motion.api.spi;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;

/** What a {@link Steering} may know and ask for. */
public interface SteeringContext extends PluginContext {
    /** Adjusts a raw command to the pace and starts it, without touching the raw state. */
    MotionResult issue(MotionCommand command, float speed, HoldKey pace);

    /** Stops what {@link #issue} started at that pace. */
    void release(MotionCommand command, HoldKey pace);

    /** Stops every motion, and finishes the requests that have nothing to play. The order itself is not cancelled. */
    void stopMotions();

    /** The lead time of the present watch, in seconds. */
    float lead();

    /** Changes the lead time of the present watch. */
    void setLead(float lead);

    /** Asks for the body to be stuck to an entity. */
    void stickTo(int target, float targetRadius);

    /** Tells the host how the order ended. Call it once for each order. */
    void finished(MotionResult result);
}

package ac.motion.api.internal.managers;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.internal.check.Require;
import ac.motion.api.spi.SteeringContext;

/** A body as its steering sees it. */
final class SteeringView extends PluginView implements SteeringContext {
    SteeringView(Body body, PluginRequests requests) {
        super(body, requests);
    }

    @Override
    public MotionResult issue(MotionCommand command, float speed, HoldKey pace) {
        return body().interpreter().issue(command, Require.speed("the speed", speed), pace);
    }

    @Override
    public void release(MotionCommand command, HoldKey pace) {
        body().interpreter().release(command, pace);
    }

    @Override
    public void stopMotions() {
        body().interpreter().stopCompletely();
        body().interpreter().requests().finishIdle();
    }

    @Override
    public float lead() {
        Watch watch = body().watchIfAny();
        return watch == null ? 0 : watch.lead();
    }

    @Override
    public void setLead(float lead) {
        Require.finite("the lead", lead);
        Watch watch = body().watchIfAny();
        if (watch != null) {
            watch.setLead(lead);
        }
    }

    @Override
    public void stickTo(int target, float targetRadius) {
        requests().stick(body(), target, targetRadius);
    }

    @Override
    public void finished(MotionResult result) {
        requests().orderFinished(body(), result);
    }
}

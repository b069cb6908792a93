package ac.motion.api.internal.managers;

import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Pilot;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.spi.TargetReport;
import java.util.function.BiConsumer;

/** Makes the calls into the steering of a body that is carrying out an order. {@link NewOrders} gives it one. */
public final class Orders {
    private final Guard driver;
    private final Notices notices;

    public Orders(Guard driver, Notices notices) {
        this.driver = driver;
        this.notices = notices;
    }

    public void cancel(Body body, MotionResult reason) {
        tell(body, reason, (pilot, why) -> {
            if (pilot.steering().isActive()) {
                pilot.steering().cancel(pilot.context(), why);
            }
        });
    }

    /** Ends any order, stops every motion, and finishes what that leaves idle. Retail: {@code StopCompletely}. */
    public void stopCompletely(Body body) {
        cancel(body, MotionResult.INTERRUPTED);
        body.interpreter().stopCompletely();
        body.interpreter().requests().finishIdle();
    }

    void steer(Body body) {
        tell(body, body, (pilot, unused) -> {
            if (pilot.steering().isActive()) {
                pilot.steering().steer(pilot.context());
            }
        });
    }

    void hitGround(Body body) {
        tell(body, body, (pilot, unused) -> {
            if (pilot.steering().isActive()) {
                pilot.steering().hitGround(pilot.context());
            }
        });
    }

    void targetReported(Body body, TargetReport report) {
        tell(body, report, (pilot, news) -> {
            if (pilot.steering().isActive()) {
                pilot.steering().targetReported(pilot.context(), news);
            }
        });
    }

    /** Calls a body's steering, if it has one. A steering that throws is dropped, and its order fails. */
    <A> void tell(Body body, A argument, BiConsumer<Pilot, A> call) {
        Pilot pilot = body.pilot();
        if (pilot != null && !driver.run(pilot, argument, call)) {
            abandon(body);
        }
    }

    void abandon(Body body) {
        body.setPilot(null);
        body.stopWatching();
        endAtOnce(body, MotionResult.FAILED);
    }

    void endAtOnce(Body body, MotionResult result) {
        body.interpreter().stopCompletely();
        finished(body, result);
    }

    /** Every order ends here. */
    void finished(Body body, MotionResult result) {
        body.noteChange();
        notices.orderFinished(body.entity(), result);
    }
}

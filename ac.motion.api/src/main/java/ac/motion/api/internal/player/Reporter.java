package ac.motion.api.internal.player;

import ac.motion.api.body.Controller;
import ac.motion.api.collision.Footing;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.KeyState;
import ac.motion.api.internal.sim.Simulation;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Position;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Decides when a player's position goes to the server, and builds the messages if anybody takes them. */
public final class Reporter {
    private static final double HEARTBEAT_SECONDS = 1;

    private final Simulation sim;
    private final @Nullable Consumer<MotionEvent> outgoing;
    private final Queue<MotionEvent> unsent = new ArrayDeque<>();

    public Reporter(Simulation sim, @Nullable Consumer<MotionEvent> outgoing) {
        this.sim = sim;
        this.outgoing = outgoing;
    }

    /** Hands the host the messages made so far. Like listeners, it hears only of a whole world. */
    public void deliver() {
        while (outgoing != null && !unsent.isEmpty()) {
            try {
                outgoing.accept(unsent.remove());
            } catch (RuntimeException e) {
                sim.notices().callbackFailed("The sender of outgoing messages", e);
            }
        }
    }

    public void sendState(Body body) {
        body.keys().lastReportTime = sim.now();
        if (isHeard(body)) {
            unsent.add(Input.builder(body.id(), body.interpreter().rawState())
                    .stamps(stampsOf(body))
                    .position(Position.copyOf(body.position()))
                    .grounded(isOnGround(body))
                    .standingLongJump(body.interpreter().isStandingLongJump())
                    .build());
        }
    }

    void sendJump(Body body, float extent) {
        if (isHeard(body)) {
            Vector3f velocity = body.entity().velocity(new Vector3f());
            body.position().toOwnAxes(velocity.x, velocity.y, velocity.z, velocity);
            unsent.add(Jump.builder(body.id(), extent)
                    .stamps(stampsOf(body))
                    .velocity(velocity)
                    .position(Position.copyOf(body.position()))
                    .build());
        }
    }

    /** Nothing is sent in the air. */
    public void sendPosition(Body body) {
        if (!isOnGround(body)) {
            return;
        }
        KeyState keys = body.keys();
        keys.lastReportTime = sim.now();
        keys.reportedPose.set(body.position());
        keys.reportedFooting.set(body.footing());
        if (isHeard(body)) {
            unsent.add(PositionReport.of(body.id(), Position.copyOf(body.position()), true)
                    .withStamps(stampsOf(body)));
        }
    }

    /** Reports a new cell or plane at once, and any other change once a second. Retail: {@code ShouldSendPositionEvent}. */
    void checkPosition(Body body) {
        KeyState keys = body.keys();
        boolean due = sim.now() - keys.lastReportTime > HEARTBEAT_SECONDS;
        boolean changed =
                due ? differ(body.position(), keys.reportedPose) : differ(body.footing(), keys.reportedFooting);
        if (changed || body.position().cell() != keys.reportedPose.cell()) {
            sendPosition(body);
        }
    }

    static boolean isOnGround(Body body) {
        return body.isPlaced() && body.isOnGround();
    }

    private boolean isHeard(Body body) {
        return outgoing != null && body.isPlaced() && body.controller() == Controller.KEYS;
    }

    private static Stamps stampsOf(Body body) {
        return body.stamps().select(Stamp.INSTANCE, Stamp.SERVER_CONTROL, Stamp.TELEPORT, Stamp.FORCE_POSITION);
    }

    private static boolean differ(FrameView a, FrameView b) {
        return differ(a.x(), b.x())
                || differ(a.y(), b.y())
                || differ(a.z(), b.z())
                || differ(a.qw(), b.qw())
                || differ(a.qx(), b.qx())
                || differ(a.qy(), b.qy())
                || differ(a.qz(), b.qz());
    }

    private static boolean differ(Footing a, Footing b) {
        return differ(a.normalX(), b.normalX())
                || differ(a.normalY(), b.normalY())
                || differ(a.normalZ(), b.normalZ())
                || differ(a.distance(), b.distance());
    }

    private static boolean differ(double a, double b) {
        return Math.abs(a - b) > Frame.EPSILON;
    }
}

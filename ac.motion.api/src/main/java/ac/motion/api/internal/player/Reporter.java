package ac.motion.api.internal.player;

import ac.motion.api.collision.Footing;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.LastReport;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.space.Position;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Decides when a player's position goes to the server, and builds the messages if anybody takes them. */
public final class Reporter {
    private static final double HEARTBEAT_SECONDS = 1;

    private final Clock clock;
    private final Notices notices;
    private final @Nullable Consumer<MotionEvent> outgoing;
    private final Queue<MotionEvent> unsent = new ArrayDeque<>();
    private final Footing footing = new Footing();

    public Reporter(Clock clock, Notices notices, @Nullable Consumer<MotionEvent> outgoing) {
        this.clock = clock;
        this.notices = notices;
        this.outgoing = outgoing;
    }

    /** Hands the host the messages made so far. Like listeners, it hears only of a whole world. */
    public void deliver() {
        while (outgoing != null && !unsent.isEmpty()) {
            try {
                outgoing.accept(unsent.remove());
            } catch (RuntimeException e) {
                notices.callbackFailed("The sender of outgoing messages", e);
            }
        }
    }

    public void sendState(Body body) {
        if (noteKeys(body)) {
            sendKeys(body, body.interpreter().rawState());
        }
    }

    /**
     * Sends the keys, or what the body plays if a movement has overruled its keys. The server would otherwise act on
     * those keys, and never hear of their release.
     */
    void sendStateAsPlayed(Body body) {
        if (noteKeys(body)) {
            sendKeysAsPlayed(body);
        }
    }

    /** Hears that a movement takes a player over. The server knows of its own, but not of an order from this host. */
    public void takenOver(Body body, MovementUpdate update) {
        Movement.Kind kind = update.movement().kind();
        boolean ordered = kind != Movement.Kind.STATE && kind != Movement.Kind.OTHER;
        if (update.stamps().has(Stamp.MOVEMENT)) {
            body.lastReport().setSteered(null);
        } else if (ordered && isHeard(body) && body.lastReport().steered() == null) {
            body.lastReport().setSteered(body.interpreter().played().toInterpretedState());
        }
    }

    /** Tells the server of the motions that this host's order starts and stops, as if keys had. */
    void checkSteering(Body body) {
        InterpretedState told = body.lastReport().steered();
        Interpreter interpreter = body.interpreter();
        if (told != null && !interpreter.played().hasAxesOf(told) && isHeard(body)) {
            body.lastReport().setSteered(interpreter.played().toInterpretedState());
            sendKeysAsPlayed(body);
        }
        if (body.order() == null) {
            body.lastReport().setSteered(null);
        }
    }

    /** Records that the keys are being sent now, and tells whether there is a server to send them to. */
    private boolean noteKeys(Body body) {
        body.lastReport().noteKeys(clock.now());
        body.lastReport().setSteered(null);
        return isHeard(body);
    }

    private void sendKeysAsPlayed(Body body) {
        Interpreter interpreter = body.interpreter();
        sendKeys(body, interpreter.isAutonomous() ? interpreter.rawState() : interpreter.playedAsKeys());
    }

    private void sendKeys(Body body, RawState keys) {
        unsent.add(Input.builder(body.id(), keys)
                .stamps(stampsOf(body))
                .position(Position.copyOf(body.position()))
                .grounded(isOnGround(body))
                .standingLongJump(body.interpreter().isStandingLongJump())
                .build());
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

    /** This is sent even for a body that found no room, or the server would wait for ever. */
    public void sendLoginComplete(Body body) {
        if (outgoing != null) {
            unsent.add(LoginComplete.of(body.id()));
        }
    }

    /** Nothing is sent in the air. */
    public void sendPosition(Body body) {
        if (!isOnGround(body)) {
            return;
        }
        body.lastReport().notePosition(body.position(), body.motion(), clock.now());
        if (isHeard(body)) {
            unsent.add(PositionReport.of(body.id(), Position.copyOf(body.position()), true)
                    .withStamps(stampsOf(body)));
        }
    }

    /** Reports a new cell or plane at once, and any other change once a second. Retail: {@code ShouldSendPositionEvent}. */
    void checkPosition(Body body) {
        LastReport last = body.lastReport();
        boolean due = clock.now() - last.time() > HEARTBEAT_SECONDS;
        boolean changed = due
                ? last.hasOtherFrameThan(body.position())
                : last.hasOtherPlaneThan(body.motion().footing(footing));
        if (changed || body.position().cell() != last.cell()) {
            sendPosition(body);
        }
    }

    static boolean isOnGround(Body body) {
        return body.isPlaced() && body.isOnGround();
    }

    private boolean isHeard(Body body) {
        return outgoing != null && body.isPlaced() && body.rules().hasLocalKeys();
    }

    private static Stamps stampsOf(Body body) {
        return body.stamps().select(Stamp.INSTANCE, Stamp.SERVER_CONTROL, Stamp.TELEPORT, Stamp.FORCE_POSITION);
    }
}

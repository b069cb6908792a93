package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Decides whether the animation that ends a walk or run may carry the body past the position that came with the stop.
 *
 * <p>It may not: that position is where the body stops. But some senders report the moment that the key went up, and
 * then coast through the same animation. Once a later position has shown that, their bodies coast too, which spares
 * them a second move when the next position comes. Until it is known either way, a body that goes on sidestepping or
 * turning has not stopped, and coasts.
 */
final class StoppingLink {
    /**
     * A stop may find up to three links waiting, around an action or a change of stance. More seconds of forward motion
     * than these take belong to something else, such as a lunge.
     */
    private static final float LONGEST_SECONDS = 1;

    /** A shorter coast than this, in metres, is too short to tell anything by. */
    private static final float TELLING_DISTANCE = 0.1f;

    /** A sender that has coasted says so within this many seconds, even if one position is lost. */
    private static final float CONFIRMATION_SECONDS = 2.25f;

    private final boolean learnsCoasting;

    /** For how much longer a stopping animation may be playing. A body's first position may come with a stop. */
    private float secondsLeft = LONGEST_SECONDS;

    /** Whether a position has come since the body last walked or ran. */
    private boolean pinned;

    /** Whether the latest position is only guessed to be the stop's own, so that the next one teaches nothing. */
    private boolean guessed;

    private Habit sender = Habit.UNKNOWN;

    /** Whether the present animation is let through. */
    private boolean coasting;

    /** The animation's displacement since the last position, whether it was let through or not. */
    private final Delta coast = new Delta();

    /** For how much longer a coast that was let through may wait for the position that confirms it. */
    private float patience;

    StoppingLink(boolean learnsCoasting) {
        this.learnsCoasting = learnsCoasting;
    }

    /** Takes a position, as its offset from where the target was taken to be. */
    void observe(Delta surprise) {
        float squared = coast.levelDot(coast);
        if (!guessed && squared > TELLING_DISTANCE * TELLING_DISTANCE) {
            float shareCovered = surprise.levelDot(coast) / squared + (coasting ? 1 : 0);
            if (shareCovered > 0.5f) {
                sender = Habit.COASTS;
            } else if (secondsLeft <= 0) {
                // While the animation still plays, a position that falls short may merely be an old one.
                sender = Habit.STOPS_DEAD;
            }
        }
        restart();
    }

    /** Hears that the body walks or runs. */
    void expectStop() {
        secondsLeft = LONGEST_SECONDS;
        restart();
        pinned = false;
    }

    /** Hears that the latest position came just before the stop, and may not be its own. */
    void doubtPosition() {
        guessed = true;
    }

    /** Takes the animation's forward displacement out of a substep's offset, if the body is not to coast. */
    void restrain(AdjustContext body, Frame offset, float dt, Vector3f scratch) {
        if (Pace.goesForward(body)) {
            expectStop();
        } else if (secondsLeft <= 0 || Math.abs(offset.y()) < Frame.EPSILON) {
            secondsLeft = body.motionsPending() ? secondsLeft : 0;
        } else {
            secondsLeft -= dt;
            if (pinned) {
                body.position().fromOwnAxes(0, offset.y(), 0, scratch);
                coast.set(coast.east + scratch.x, coast.north + scratch.y, 0, 0);
                coasting = mayCoast(body);
                patience = coasting ? CONFIRMATION_SECONDS : 0;
                if (!coasting) {
                    offset.setOrigin(offset.x(), 0, offset.z());
                }
            }
        }
    }

    /** Whether a position that comes now puts an end to a stopping animation's displacement. */
    boolean holds(BodyView body) {
        return secondsLeft > 0 && !Pace.goesForward(body) && !mayCoast(body);
    }

    /** Whether what is left of a stop may carry the body past its position. */
    boolean mayCoast(BodyView body) {
        boolean goesOn = body.sidestepSpeed() != 0 || body.turnSpeed() != 0;
        return learnsCoasting && (sender == Habit.COASTS || (sender == Habit.UNKNOWN && goesOn));
    }

    /** Lets time pass. Gives the length in metres of a coast that has just gone unconfirmed for too long, or else 0. */
    float expire(float dt) {
        if (patience == 0) {
            return 0;
        }
        patience = Math.max(0, patience - dt);
        return patience == 0 ? coast.levelLength() : 0;
    }

    /** Whether there is neither an animation nor a confirmation to wait for. */
    boolean isOver() {
        return secondsLeft <= 0 && patience == 0;
    }

    /** Forgets the present stop, and keeps what is known of the sender. */
    void restart() {
        coast.clear();
        patience = 0;
        pinned = true;
        guessed = false;
    }

    void set(StoppingLink other) {
        secondsLeft = other.secondsLeft;
        patience = other.patience;
        pinned = other.pinned;
        guessed = other.guessed;
        sender = other.sender;
        coasting = other.coasting;
        coast.set(other.coast);
    }

    void hash(StateHash hash) {
        coast.hash(hash.add(secondsLeft)
                .add(patience)
                .add(pinned)
                .add(guessed)
                .add(sender)
                .add(coasting));
    }

    /** What a sender does after it has reported a stop. */
    private enum Habit {
        UNKNOWN,
        COASTS,
        STOPS_DEAD
    }
}

package ac.motion.interp;

import ac.motion.api.body.BodyView;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * How the shown body gets to where its sender is.
 *
 * <p>While the sender <em>travels</em>, the body takes the same steps, and a spring closes the gap. When the sender
 * stops, the body <em>settles</em>: it goes in one short movement to where the sender will come to rest. Then it
 * <em>rests</em>, until the sender moves again or proves to be too far off.
 */
final class Approach {
    /** Settling takes this many seconds, which leaves a tick for the news of the stop to wait in. */
    private static final float SETTLE_SECONDS = 0.16f;

    /** A body that has not settled after this many seconds rests where it is, if that is near enough. */
    private static final float LATEST_SECONDS = 0.201f;

    /** No step is faster than this many times the body's top speed. */
    private static final float FASTEST = 1.4f;

    /**
     * The share of the sender's lead that the body is given at once, and not eased into. All of it would make the body
     * overshoot each change of pace that came early, since the lead is only right to first order.
     */
    private static final float LEAD_SHARE = 0.5f;

    /** A body that is a little ahead of its sender keeps at least this share of its speed. */
    private static final float LEAST_SPEED_SHARE = 0.3f;

    /** One that is further ahead than it goes in this many seconds, and than this many metres, waits. */
    private static final float WAIT_SECONDS = 0.3f;

    private static final float WAIT_DISTANCE = 1;

    private final float smoothingTime;
    private final float restTolerance;
    private final Spring spring;

    private Mode mode = Mode.RESTING;
    private float settleSeconds;

    /** The direction in which the body travels or last travelled, of length 1 or 0. */
    private final Delta course = new Delta();

    /** The speed of its last step, in metres a second. */
    private float speed;

    /** This substep's step in world axes, and the part of it that the sender does not take, turn included. */
    final Delta step = new Delta();

    final Delta correction = new Delta();

    private final Delta own = new Delta();
    private final Delta aim = new Delta();
    private final Vector3f vector = new Vector3f();

    Approach(Profile profile) {
        smoothingTime = profile.smoothingTime();
        restTolerance = profile.restTolerance();
        spring = new Spring(smoothingTime);
    }

    /** Works out the {@link #step} and the {@link #correction} of a substep. */
    void steer(AdjustContext body, SenderEstimate sender, float dt) {
        sender.step(body, dt, own);
        if (sender.travels(body)) {
            mode = Mode.TRAVELLING;
            travel(body, sender, dt);
        } else {
            stand(body, sender, dt);
        }
        speed = step.set(own).add(correction, 1).levelLength() / dt;
    }

    boolean isResting() {
        return mode == Mode.RESTING;
    }

    /** Hears that the body has been put somewhere, from where it is to go the rest of the way. */
    void restart() {
        spring.restart();
        settle(Mode.CORRECTING);
        speed = 0;
    }

    void set(Approach other) {
        spring.set(other.spring);
        mode = other.mode;
        settleSeconds = other.settleSeconds;
        course.set(other.course);
        speed = other.speed;
    }

    void hash(StateHash hash) {
        spring.hash(hash);
        course.hash(hash.add(mode).add(settleSeconds).add(speed));
    }

    private void travel(BodyView body, SenderEstimate sender, float dt) {
        aim.set(sender.gap).add(sender.lead(), -LEAD_SHARE);
        spring.step(aim, CatchUp.speed(body), dt, correction).add(sender.lead(), LEAD_SHARE);
        // A gait may have to wait, as for an action to end. The body is then as good as at rest.
        if (Math.max(speed, sender.rate().length()) < OwnMotion.STANDING_SPEED
                && sender.gap.levelLength() < restTolerance) {
            spring.heldTo(correction.set(0, 0, correction.up, correction.turn), dt);
        }
        chooseCourse(body, sender.rate());
        if (smoothingTime > 0) {
            keepToCourse(sender, dt);
            limitSpeed(body, sender.rate(), dt);
        }
    }

    /** The way that the sender moves, unless that would have the body set off against its gait. */
    private void chooseCourse(BodyView body, Delta rate) {
        boolean carriedOn = speed > 0 && rate.levelDot(course) > 0;
        if (!body.inContact()) {
            course.clear();
        } else if (OwnMotion.hasGait(body)) {
            body.stateVelocity(vector);
            body.position().fromOwnAxes(vector.x, vector.y, 0, vector);
            course.set(vector.x, vector.y, 0, 0);
        }
        if (rate.levelLength() > OwnMotion.STANDING_SPEED
                && (carriedOn || !OwnMotion.hasGait(body) || rate.levelDot(course) >= 0)) {
            course.set(rate.east, rate.north, 0, 0);
        }
        float length = course.levelLength();
        course.scaleMove(length == 0 ? 0 : 1 / length);
    }

    /** Weakens a correction that would halt the body or send it backward. */
    private void keepToCourse(SenderEstimate sender, float dt) {
        float pace = sender.rate().levelDot(course);
        float ahead = -sender.gap.levelDot(course) / Math.max(WAIT_DISTANCE, WAIT_SECONDS * pace);
        float least = LEAST_SPEED_SHARE * Math.max(0, Math.min(1, 2 - ahead)) * Math.max(0, pace);
        float excess = (least - pace) * dt - correction.levelDot(course);
        if (excess > 0) {
            spring.heldTo(correction.add(course, excess), dt);
        }
    }

    /** Shortens a correction that would make the whole step too fast. */
    private void limitSpeed(BodyView body, Delta rate, float dt) {
        float pace = rate.levelLength();
        float most = FASTEST * Math.max(pace, CatchUp.topSpeed(body));
        float room = (most * most - pace * pace) * dt * dt;
        float squared = correction.levelDot(correction);
        float along = correction.levelDot(rate) * dt;
        if (squared + 2 * along > room) {
            // The share of it that makes the step exactly as long as it may be.
            float share = (float) (Math.sqrt(along * along + squared * room) - along) / squared;
            spring.heldTo(correction.scaleMove(share), dt);
        }
    }

    private void stand(AdjustContext body, SenderEstimate sender, float dt) {
        spring.restart();
        boolean coasting = sender.coast.isUnderWay();
        float tolerance = sender.coast.coasts() ? restTolerance : 0;
        sender.toRest(body, dt, aim);
        boolean stops = mode == Mode.TRAVELLING || sender.hasJustStopped();
        if (stops) {
            settle(tolerance == 0 || -aim.levelDot(course) > tolerance ? Mode.CORRECTING : Mode.SETTLING);
        } else if (sender.hasNews() && sender.missAtRest(body, aim) > tolerance + Delta.NEGLIGIBLE) {
            settle(Mode.CORRECTING);
        }
        if (mode == Mode.SETTLING) {
            aim.add(course, Math.max(0, -aim.levelDot(course)));
        }
        boolean late = mode == Mode.SETTLING && !stops && settleSeconds + dt > LATEST_SECONDS;
        if (aim.length() <= (late ? tolerance : Delta.NEGLIGIBLE)) {
            mode = Mode.RESTING;
        }

        // Even at rest the body takes its sender's heading, and the height of its ground.
        float eased = spring.turnShare(dt);
        correction.set(0, 0, aim.up * eased, 0);
        if (mode != Mode.RESTING) {
            correction.set(aim).scaleMove(settleShare(aim.length(), dt));
            settleSeconds += dt;
        }
        float most = Math.max(speed, FASTEST * CatchUp.topSpeed(body)) * dt;
        correction.limitLevel(most).limit(Math.max(most, CatchUp.speed(body) * dt)).turn = aim.turn * eased;
        // The aim holds the whole of a coast. Other animations, such as a lunge, move the body as they play.
        correction.add(own, coasting ? -1 : 0);
    }

    private void settle(Mode how) {
        mode = how;
        settleSeconds = 0;
    }

    /** The share of a distance to cover now, so as to slow down evenly from the present speed and arrive on time. */
    private float settleShare(float distance, float dt) {
        float left = Math.max(dt, Math.min(smoothingTime, SETTLE_SECONDS) - settleSeconds);
        // The first speed, as a multiple of the mean one. At 2 the last is zero.
        float first = Math.max(1, Math.min(2, speed * left / distance));
        return dt / left * (first - (first - 1) * dt / left);
    }

    private enum Mode {
        TRAVELLING,
        /** Coming to rest after travelling, and never backward. */
        SETTLING,
        /** Going exactly to where the sender stands, whichever way that is. */
        CORRECTING,
        RESTING
    }
}

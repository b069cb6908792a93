package ac.motion.api.internal.navigate;

import ac.motion.api.body.Controller;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.space.Angles;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/**
 * Holds the keys that take a body the way it is told. From a stand it first turns on the spot. Once it is under way it is
 * turned directly, as by a mouse: a turn key alone needs a circle that is wider than a corridor.
 */
final class Helm {
    /** A body sets out when it faces to within this many degrees of its way. */
    private static final float SETTING_OUT = 30;

    /** A turn on the spot that takes more substeps than this is not getting there. */
    private static final int LONGEST_OPENING_TURN = 90;

    /** A body that is held up may still turn this many degrees in a substep. */
    private static final float LEAST_TURN = 20;

    /** A smaller error, in degrees, is left alone. */
    private static final float STEADY = 0.5f;

    /** A player holds a turn key for a greater error, so that its server hears of each corner. */
    private static final float CORNER = 3;

    private final float speed;
    private HoldKey pace = HoldKey.WALK;
    private boolean walking;
    private MotionCommand turnKey = MotionCommand.INVALID;
    private int openingSubsteps;

    Helm(float speed) {
        this.speed = speed;
    }

    Helm(Helm other) {
        pace = other.pace;
        speed = other.speed;
        walking = other.walking;
        turnKey = other.turnKey;
        openingSubsteps = other.openingSubsteps;
    }

    boolean isWalking() {
        return walking;
    }

    /** Whether it is walking, or turning to set out. */
    boolean isUnderWay() {
        return walking || !turnKey.isNone();
    }

    boolean runs() {
        return pace == HoldKey.RUN;
    }

    /** Runs from now on. */
    void run(SteeringContext body) {
        if (!runs()) {
            pace = HoldKey.RUN;
            resume(body);
        }
    }

    /** Presses the forward key again, if it is held, as after a landing. */
    void resume(SteeringContext body) {
        if (walking) {
            body.issue(MotionCommand.WALK_FORWARD, speed, pace);
        }
    }

    /** Takes one substep's turn toward a heading. Returns null, or why the body cannot walk. */
    @Nullable
    MotionResult head(SteeringContext body, float heading, double stride) {
        float present = body.position().heading();
        float error = Angles.turn(present, heading);
        MotionCommand toward = error > 0 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT;
        if (!walking) {
            boolean overshot = !turnKey.isNone() && !turnKey.equals(toward);
            if (Math.abs(error) > SETTING_OUT && !overshot && ++openingSubsteps < LONGEST_OPENING_TURN) {
                hold(body, toward);
                return null;
            }
            openingSubsteps = 0;
            walking = true;
            MotionResult started = body.issue(MotionCommand.WALK_FORWARD, speed, pace);
            if (started != MotionResult.SUCCESS) {
                return started;
            }
        }
        // The key's own turn takes the body a little too far. That is put right without the opposite key.
        boolean cornering = Math.abs(error) > CORNER && (turnKey.isNone() || turnKey.equals(toward));
        hold(body, cornering && body.controller() == Controller.KEYS ? toward : MotionCommand.INVALID);
        if (Math.abs(error) > STEADY) {
            double most = Math.max(LEAST_TURN, Math.toDegrees(stride / Course.TURNING_RADIUS));
            body.setHeading(Angles.normalize(present + Math.max(-most, Math.min(most, error))));
        }
        return null;
    }

    /** Lets go of every key. */
    void stop(SteeringContext body) {
        openingSubsteps = 0;
        if (walking) {
            walking = false;
            body.release(MotionCommand.WALK_FORWARD, pace);
        }
        hold(body, MotionCommand.INVALID);
    }

    void hash(StateHash hash) {
        hash.add(pace).add(speed).add(walking).add(turnKey).add(openingSubsteps);
    }

    private void hold(SteeringContext body, MotionCommand key) {
        MotionCommand held = turnKey;
        turnKey = key;
        if (key.isNone() && !held.isNone()) {
            body.release(held, pace);
        } else if (!key.equals(held)) {
            // A body whose table has no turn is turned directly, once it has waited.
            body.issue(key, speed, pace);
        }
    }
}

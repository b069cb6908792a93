package ac.motion.api.internal.interpreter;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.internal.check.Require;
import org.joml.Vector3f;

/** The nominal speeds, and how a key becomes the motion that is played. Retail: {@code adjust_motion}. */
public final class Paces {
    /** Radians a second at a turn speed of 1, where no table gives a rate. It is the human table's. */
    public static final float TURN_RATE = 1.5f;

    /** The nominal speed of a run in m/s, at run rate 1. It is the human table's. */
    public static final float RUN_SPEED = 4;

    private static final float WALK_SPEED = 3.12f;
    private static final float SIDESTEP_SPEED = 1.25f;
    private static final float BACKWARD_FACTOR = 0.65f;
    private static final float SIDESTEP_FACTOR = 0.5f * WALK_SPEED / SIDESTEP_SPEED;
    private static final float MAX_RUNNING_SIDESTEP = 3;
    private static final float RUNNING_TURN_FACTOR = 1.5f;

    private Paces() {}

    public static boolean isTurn(MotionCommand command) {
        return command.equals(MotionCommand.TURN_RIGHT) || command.equals(MotionCommand.TURN_LEFT);
    }

    public static boolean isSidestep(MotionCommand command) {
        return command.equals(MotionCommand.SIDESTEP_RIGHT) || command.equals(MotionCommand.SIDESTEP_LEFT);
    }

    /** Whether an interpreted command carries the body somewhere. */
    public static boolean isGait(MotionCommand command) {
        return command.equals(MotionCommand.WALK_FORWARD)
                || command.equals(MotionCommand.RUN_FORWARD)
                || command.equals(MotionCommand.SIDESTEP_RIGHT);
    }

    static MotionCommand adjustCommand(MotionCommand raw, float speed, boolean running) {
        if (raw.equals(MotionCommand.WALK_FORWARD) || raw.equals(MotionCommand.WALK_BACKWARDS)) {
            boolean forward = raw.equals(MotionCommand.WALK_FORWARD) ? speed > 0 : speed < 0;
            return running && forward ? MotionCommand.RUN_FORWARD : MotionCommand.WALK_FORWARD;
        }
        if (isSidestep(raw)) {
            return MotionCommand.SIDESTEP_RIGHT;
        }
        return isTurn(raw) ? MotionCommand.TURN_RIGHT : raw;
    }

    static float adjustSpeed(MotionCommand raw, float speed, boolean running, float runRate) {
        if (raw.equals(MotionCommand.WALK_FORWARD) || raw.equals(MotionCommand.WALK_BACKWARDS)) {
            float walking = raw.equals(MotionCommand.WALK_FORWARD) ? speed : -BACKWARD_FACTOR * speed;
            return running ? limit(walking * runRate) : walking;
        }
        if (isSidestep(raw)) {
            float walking = SIDESTEP_FACTOR * (raw.equals(MotionCommand.SIDESTEP_RIGHT) ? speed : -speed);
            return running
                    ? Math.max(-MAX_RUNNING_SIDESTEP, Math.min(MAX_RUNNING_SIDESTEP, walking * runRate))
                    : walking;
        }
        if (isTurn(raw)) {
            float walking = raw.equals(MotionCommand.TURN_RIGHT) ? speed : -speed;
            return running ? walking * RUNNING_TURN_FACTOR : walking;
        }
        return speed;
    }

    /** The way back from motions to keys, for the walks and turns that an order makes. */
    static RawState keysFor(MotionState played, float runRate) {
        float forward = played.forwardSpeed();
        float turn = played.turnSpeed();
        boolean backs = played.forward().equals(MotionCommand.WALK_FORWARD) && forward < 0;
        boolean runs = isGait(played.forward())
                ? played.forward().equals(MotionCommand.RUN_FORWARD) || (backs && -forward > BACKWARD_FACTOR)
                : Math.abs(turn) > 1;
        RawState.Builder keys = RawState.builder().style(played.style()).holdKey(runs ? HoldKey.RUN : HoldKey.WALK);
        if (isGait(played.forward())) {
            float walking = runs && runRate > 0 ? forward / runRate : forward;
            keys.forward(backs ? MotionCommand.WALK_BACKWARDS : MotionCommand.WALK_FORWARD)
                    .forwardSpeed(limit(backs ? -walking / BACKWARD_FACTOR : walking));
        }
        if (turn != 0) {
            keys.turn(turn > 0 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT)
                    .turnSpeed(limit(Math.abs(turn) / (runs ? RUNNING_TURN_FACTOR : 1)));
        }
        return keys.build();
    }

    /** The nominal velocity of a state in the body's own axes. Retail: {@code get_state_velocity}. */
    static Vector3f stateVelocity(MotionState state, float runRate, Vector3f dest) {
        float x = state.sidestep().equals(MotionCommand.SIDESTEP_RIGHT) ? SIDESTEP_SPEED * state.sidestepSpeed() : 0;
        float y = 0;
        if (state.forward().equals(MotionCommand.RUN_FORWARD)) {
            y = RUN_SPEED * state.forwardSpeed();
        } else if (state.forward().equals(MotionCommand.WALK_FORWARD)) {
            y = WALK_SPEED * state.forwardSpeed();
        }
        float most = RUN_SPEED * Math.abs(runRate);
        float squared = x * x + y * y;
        float scale = squared > most * most ? most / (float) Math.sqrt(squared) : 1;
        return dest.set(x * scale, y * scale, 0);
    }

    /** Keeps a product of speeds within what a message may carry. */
    static float limit(float speed) {
        return Math.max(-Require.MAX_SPEED, Math.min(Require.MAX_SPEED, speed));
    }
}

package ac.motion.table.internal;

import ac.motion.api.asset.MotionData;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.state.StateHash;
import org.joml.Vector3fc;

/** The velocity and omega that a sequence has besides its root motion, in the body's own axes. */
final class CycleDrift {
    float velocityX;
    float velocityY;
    float velocityZ;
    float omegaX;
    float omegaY;
    float omegaZ;

    // The turn of one frame, as half-angle terms. It is the same tick after tick, so it is kept, and is no state.
    double frameCosine = 1;
    double frameAxisScale;

    /** The length of the frame that those are for, or NaN if omega has changed since. */
    private float frameSeconds = Float.NaN;

    void clear() {
        frameSeconds = Float.NaN;
        velocityX = 0;
        velocityY = 0;
        velocityZ = 0;
        omegaX = 0;
        omegaY = 0;
        omegaZ = 0;
    }

    void add(MotionData data, float speed) {
        frameSeconds = Float.NaN;
        Vector3fc velocity = data.velocity();
        velocityX += velocity.x() * speed;
        velocityY += velocity.y() * speed;
        velocityZ += velocity.z() * speed;
        Vector3fc omega = data.omega();
        omegaX += omega.x() * speed;
        omegaY += omega.y() * speed;
        omegaZ += omega.z() * speed;
    }

    void subtract(MotionData data, float speed) {
        add(data, -speed);
    }

    boolean isNone() {
        return velocityX == 0 && velocityY == 0 && velocityZ == 0 && omegaX == 0 && omegaY == 0 && omegaZ == 0;
    }

    /** The length of omega, in radians a second. */
    double turnRate() {
        return omegaX == 0 && omegaY == 0
                ? Math.abs(omegaZ)
                : Math.sqrt((double) omegaX * omegaX + (double) omegaY * omegaY + (double) omegaZ * omegaZ);
    }

    /** Works out the turn of a frame that lasts so long, and tells whether it is large enough to count. */
    boolean prepareFrameTurn(float seconds) {
        if (seconds != frameSeconds) {
            double turnRate = turnRate();
            double angle = turnRate * seconds;
            frameSeconds = seconds;
            boolean turns = angle >= Frame.EPSILON;
            frameCosine = turns ? Angles.cos(angle / 2) : 1;
            frameAxisScale = turns ? Angles.sin(angle / 2) / turnRate : 0;
        }
        return frameAxisScale != 0;
    }

    void set(CycleDrift other) {
        frameSeconds = Float.NaN;
        velocityX = other.velocityX;
        velocityY = other.velocityY;
        velocityZ = other.velocityZ;
        omegaX = other.omegaX;
        omegaY = other.omegaY;
        omegaZ = other.omegaZ;
    }

    void hash(StateHash hash) {
        hash.add(velocityX)
                .add(velocityY)
                .add(velocityZ)
                .add(omegaX)
                .add(omegaY)
                .add(omegaZ);
    }
}

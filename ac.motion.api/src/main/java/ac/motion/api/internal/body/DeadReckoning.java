package ac.motion.api.internal.body;

import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.interpreter.MotionState;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.Playback;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What is known of one body's velocity from its server positions, and the prediction that follows from it. */
public final class DeadReckoning implements Restorable<DeadReckoning> {
    private final Pose last = new Pose();
    private final Vector3f sent = new Vector3f();
    private final Vector3f observed = new Vector3f();
    private double lastTime;
    private boolean hasObserved;

    /** Starts afresh, as after a teleport. */
    void restart(PositionView position, double now) {
        last.set(position);
        lastTime = now;
        sent.zero();
        observed.zero();
        hasObserved = false;
    }

    public void observe(PositionView position, @Nullable Vector3fc velocity, double now) {
        float seconds = (float) (now - lastTime);
        if (seconds > Frame.EPSILON) {
            float weight = hasObserved ? 0.5f : 1;
            Vector3f moved = last.offsetTo(position, sent);
            observed.mul(1 - weight).add(moved.mul(weight / seconds));
            hasObserved = true;
        }
        last.set(position);
        lastTime = now;
        sent.set(velocity == null ? Require.ZERO : velocity);
    }

    /** The velocity for the next substep, in the body's own axes. */
    public void predict(Interpreter interpreter, PositionView position, float maxSeconds, float dt, Vector3f dest) {
        MotionState state = interpreter.played();
        Playback table = interpreter.requests().table();
        dest.zero();
        if (!Paces.isGait(state.forward()) && !Paces.isGait(state.sidestep())) {
            return;
        }
        if (table == null || speed(table.velocity(dest)) == 0) {
            Vector3f known = speed(sent) > 0 ? sent : observed;
            position.toOwnAxes(known.x, known.y, known.z, dest);
        }
        if (speed(dest) > Motion.TOP_SPEED) {
            dest.mul(Motion.TOP_SPEED / speed(dest));
        }
        float step = speed(dest) * dt;
        float room = speed(dest) * maxSeconds - position.distanceTo(last);
        if (room < step) {
            dest.mul(room > 0 ? room / step : 0);
        }
    }

    @Override
    public DeadReckoning copy() {
        DeadReckoning copy = new DeadReckoning();
        copy.restart(last, lastTime);
        copy.sent.set(sent);
        copy.observed.set(observed);
        copy.hasObserved = hasObserved;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(last).add(sent).add(observed).add(lastTime).add(hasObserved);
    }

    private static float speed(Vector3f v) {
        return (float) Math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
    }
}

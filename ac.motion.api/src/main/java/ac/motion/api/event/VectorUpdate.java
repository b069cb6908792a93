package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3fc;

/** Sets an entity's velocity and omega, and nothing else. It carries the instance and vector stamps. */
public final class VectorUpdate extends MotionEvent {
    private final Vector3fc velocity;
    private final Vector3fc omega;

    private VectorUpdate(int id, Stamps stamps, Vector3fc velocity, Vector3fc omega) {
        super(id, stamps);
        this.velocity = Require.vector("velocity", velocity);
        this.omega = Require.vector("omega", omega);
    }

    /** The event, with no stamps. */
    public static VectorUpdate of(int id, Vector3fc velocity, Vector3fc omega) {
        return new VectorUpdate(id, Stamps.NONE, velocity, omega);
    }

    /** The same event, with these stamps. */
    public VectorUpdate withStamps(Stamps stamps) {
        return new VectorUpdate(id(), stamps, velocity, omega);
    }

    /** Its velocity in world axes, in m/s. */
    public Vector3fc velocity() {
        return velocity;
    }

    /** Its spin in world axes, in rad/s. */
    public Vector3fc omega() {
        return omega;
    }

    @Override
    List<?> values() {
        return Arrays.asList(velocity, omega);
    }
}

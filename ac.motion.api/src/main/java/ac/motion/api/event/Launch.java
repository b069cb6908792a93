package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;

/** The host sends an entity off as a missile, aimed to meet a target. */
public final class Launch extends MotionEvent {
    private final int target;
    private final float speed;

    private Launch(int id, int target, float speed) {
        super(id, Stamps.NONE);
        this.target = target;
        this.speed = Require.within("speed", speed, 0.5f, 50);
    }

    /** The event. */
    public static Launch of(int id, int target, float speed) {
        return new Launch(id, target, speed);
    }

    /** The entity to hit. The missile passes through other creatures. */
    public int target() {
        return target;
    }

    /** Its speed in m/s, from 0.5 to 50. Against gravity it is given more, upward. */
    public float speed() {
        return speed;
    }

    @Override
    List<?> values() {
        return Arrays.asList(target, speed);
    }
}

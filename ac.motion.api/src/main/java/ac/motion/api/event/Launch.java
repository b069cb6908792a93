package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;

/** The host sends an entity off as a missile, aimed to meet a target. A shot that is out of range is refused. */
public final class Launch extends MotionEvent {
    private final int target;
    private final float speed;
    private final int shooter;

    private Launch(int id, int target, float speed, int shooter) {
        super(id, Stamps.NONE);
        this.target = target;
        this.shooter = shooter;
        this.speed = Require.within("speed", speed, 0.5f, 50);
    }

    /** The event. */
    public static Launch of(int id, int target, float speed) {
        return new Launch(id, target, speed, 0);
    }

    /**
     * The same shot, made from the muzzle of an entity.
     *
     * @since 0.2.0
     */
    public Launch from(int shooter) {
        return new Launch(id(), target, speed, shooter);
    }

    /**
     * The entity at whose muzzle the missile is put first, wherever it was; 0 if it leaves from where it is.
     *
     * @since 0.2.0
     */
    public int shooter() {
        return shooter;
    }

    /** The entity to hit. The missile passes through other creatures. */
    public int target() {
        return target;
    }

    /** Its speed in m/s, from 0.5 to 50. Under gravity this is the level part, and is lowered where the whole would pass 50. */
    public float speed() {
        return speed;
    }

    @Override
    List<?> values() {
        return Arrays.asList(target, speed, shooter);
    }
}

package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Leashes an entity: it slows as it travels on, and at last stops. */
public final class Constrain extends MotionEvent {
    private final Position anchor;
    private final float start;
    private final float max;

    private Constrain(int id, Position anchor, float start, float max) {
        super(id, Stamps.NONE);
        this.anchor = Objects.requireNonNull(anchor, "anchor");
        this.start = Require.within("start", start, 0, Position.MAX_COORDINATE);
        this.max = Require.within("max", max, 0, Position.MAX_COORDINATE);
    }

    /** The event, with both path lengths in metres. */
    public static Constrain of(int id, Position anchor, float start, float max) {
        return new Constrain(id, anchor, start, max);
    }

    /** The point from which the distance already travelled is measured. */
    public Position anchor() {
        return anchor;
    }

    /** The path length at which it starts to slow, in metres. */
    public float start() {
        return start;
    }

    /** The path length at which it stops, in metres. */
    public float max() {
        return max;
    }

    @Override
    List<?> values() {
        return Arrays.asList(anchor, start, max);
    }
}

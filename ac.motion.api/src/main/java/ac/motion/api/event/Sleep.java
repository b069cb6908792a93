package ac.motion.api.event;

import java.util.Arrays;
import java.util.List;

/** Stops or resumes the ticking of every entity in a landblock. */
public final class Sleep extends MotionEvent {
    private final int landblock;
    private final boolean asleep;

    private Sleep(int landblock, boolean asleep) {
        super(0, Stamps.NONE);
        this.landblock = landblock;
        this.asleep = asleep;
    }

    /** The event. */
    public static Sleep of(int landblock, boolean asleep) {
        return new Sleep(landblock, asleep);
    }

    /** Any cell of the landblock. */
    public int landblock() {
        return landblock;
    }

    /** True to stop, false to resume. */
    public boolean asleep() {
        return asleep;
    }

    @Override
    List<?> values() {
        return Arrays.asList(landblock, asleep);
    }
}

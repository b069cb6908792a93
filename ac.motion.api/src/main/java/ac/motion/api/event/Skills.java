package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.List;

/**
 * Gives an entity the skills that its run rate and jump come from. An entity that the server was moving becomes the
 * local player, unless the world only observes.
 */
public final class Skills extends MotionEvent {
    private final int run;
    private final int jump;
    private final float burden;
    private final boolean exhausted;

    private Skills(Builder builder) {
        super(builder.id, Stamps.NONE);
        run = builder.run;
        jump = builder.jump;
        burden = builder.burden;
        exhausted = builder.exhausted;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, int run, int jump) {
        return new Builder(id, run, jump);
    }

    /** The Run skill, enchantments included. */
    public int run() {
        return run;
    }

    /** The Jump skill, enchantments included. */
    public int jump() {
        return jump;
    }

    /** What it carries, as a share of a full load. */
    public float burden() {
        return burden;
    }

    /** Whether its stamina is 0, so that both skills count as 0. */
    public boolean exhausted() {
        return exhausted;
    }

    @Override
    List<?> values() {
        return Arrays.asList(run, jump, burden, exhausted);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private final int id;
        private final int run;
        private final int jump;
        private float burden;
        private boolean exhausted;

        private Builder(int id, int run, int jump) {
            this.id = id;
            this.run = Require.count("run", run, 0, Integer.MAX_VALUE);
            this.jump = Require.count("jump", jump, 0, Integer.MAX_VALUE);
        }

        /** Sets {@link Skills#burden()}; 0 by default. */
        public Builder burden(float burden) {
            this.burden = Require.within("burden", burden, 0, Float.MAX_VALUE);
            return this;
        }

        /** Sets {@link Skills#exhausted()}; false by default. */
        public Builder exhausted(boolean exhausted) {
            this.exhausted = exhausted;
            return this;
        }

        /** The immutable result. */
        public Skills build() {
            return new Skills(this);
        }
    }
}

package ac.motion.api.view;

import ac.motion.api.internal.check.Require;
import java.util.Objects;

/**
 * How {@link ClientViews} share out a world. The defaults suit the retail client.
 *
 * @since 0.2.0
 */
public final class ViewSettings {
    /** A range of 112.5 m, a memory of 25 s, a position a second, no removals and no sleep. */
    public static final ViewSettings DEFAULTS = builder().build();

    private final float range;
    private final float memory;
    private final float positionInterval;
    private final boolean sendsRemovals;
    private final boolean sleepsUnseen;
    private final ViewListener listener;

    private ViewSettings(Builder builder) {
        range = builder.range;
        memory = builder.memory;
        positionInterval = builder.positionInterval;
        sendsRemovals = builder.sendsRemovals;
        sleepsUnseen = builder.sleepsUnseen;
        listener = builder.listener;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** How near an entity must come before it is first sent, in metres, measured level. */
    public float range() {
        return range;
    }

    /** For how many seconds a client keeps an entity that is out of sight. */
    public float memory() {
        return memory;
    }

    /** The seconds between the positions of an entity that moves. */
    public float positionInterval() {
        return positionInterval;
    }

    /** Whether a client is sent the removal of what is forgotten. The retail client drops it unasked. */
    public boolean sendsRemovals() {
        return sendsRemovals;
    }

    /** Whether the views decide which landblocks sleep: exactly those that nobody sees into. */
    public boolean sleepsUnseen() {
        return sleepsUnseen;
    }

    /** Who hears what enters and leaves each view. */
    public ViewListener listener() {
        return listener;
    }

    /** Collects the settings. */
    public static final class Builder {
        private float range = 112.5f;
        private float memory = 25;
        private float positionInterval = 1;
        private boolean sendsRemovals;
        private boolean sleepsUnseen;
        private ViewListener listener = new ViewListener() {};

        private Builder() {}

        /** Sets {@link ViewSettings#range()}. */
        public Builder range(float metres) {
            range = Require.within("the range", metres, 0, Float.MAX_VALUE);
            return this;
        }

        /** Sets {@link ViewSettings#memory()}. */
        public Builder memory(float seconds) {
            memory = Require.within("the memory", seconds, 0, Float.MAX_VALUE);
            return this;
        }

        /** Sets {@link ViewSettings#positionInterval()}. */
        public Builder positionInterval(float seconds) {
            positionInterval = Require.within("the position interval", seconds, 0, Float.MAX_VALUE);
            return this;
        }

        /** Sets {@link ViewSettings#sendsRemovals()}. */
        public Builder sendsRemovals(boolean sends) {
            sendsRemovals = sends;
            return this;
        }

        /** Sets {@link ViewSettings#sleepsUnseen()}. */
        public Builder sleepsUnseen(boolean sleeps) {
            sleepsUnseen = sleeps;
            return this;
        }

        /** Sets {@link ViewSettings#listener()}. */
        public Builder listener(ViewListener listener) {
            this.listener = Objects.requireNonNull(listener, "listener");
            return this;
        }

        /** The settings. */
        public ViewSettings build() {
            return new ViewSettings(this);
        }
    }
}

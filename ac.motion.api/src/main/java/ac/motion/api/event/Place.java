package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The host puts an entity somewhere at once, as a teleport does. It is for a host that is the server, because it advances
 * the teleport stamp. Retail: {@code SetPosition}.
 */
public final class Place extends MotionEvent {
    private final Position position;
    private final boolean slide;
    private final int scatterAttempts;
    private final float scatterRange;
    private final long seed;

    private Place(Builder builder) {
        super(builder.id, Stamps.NONE);
        position = builder.position;
        slide = builder.slide;
        scatterAttempts = builder.scatterAttempts;
        scatterRange = builder.scatterRange;
        seed = builder.seed;
    }

    /** Starts from the defaults. */
    public static Builder builder(int id, Position position) {
        return new Builder(id, position);
    }

    /** Where to put it. */
    public Position position() {
        return position;
    }

    /** Whether it may be nudged aside, by up to 4 m, to find room. */
    public boolean slide() {
        return slide;
    }

    /** How many random spots to try in place of the position itself, up to 1000; 0 for none. */
    public int scatterAttempts() {
        return scatterAttempts;
    }

    /** The greatest shift of those spots in x and in y, in metres. */
    public float scatterRange() {
        return scatterRange;
    }

    /** The seed of those spots. */
    public long seed() {
        return seed;
    }

    @Override
    List<?> values() {
        return Arrays.asList(position, slide, scatterAttempts, scatterRange, seed);
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private final int id;
        private final Position position;
        private boolean slide = true;
        private int scatterAttempts;
        private float scatterRange;
        private long seed;

        private Builder(int id, Position position) {
            this.id = id;
            this.position = Objects.requireNonNull(position, "position");
        }

        /** Sets {@link Place#slide()}; true by default. */
        public Builder slide(boolean slide) {
            this.slide = slide;
            return this;
        }

        /** Sets {@link Place#scatterAttempts()}; 0 by default. */
        public Builder scatterAttempts(int scatterAttempts) {
            this.scatterAttempts = Require.count("scatterAttempts", scatterAttempts, 0, 1000);
            return this;
        }

        /** Sets {@link Place#scatterRange()}; 0 by default. */
        public Builder scatterRange(float scatterRange) {
            this.scatterRange = Require.within("scatterRange", scatterRange, 0, Position.MAX_COORDINATE);
            return this;
        }

        /** Sets {@link Place#seed()}; 0 by default. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** The immutable result. */
        public Place build() {
            return new Place(this);
        }
    }
}

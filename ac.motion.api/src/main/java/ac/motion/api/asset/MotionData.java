package ac.motion.api.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One cycle, modifier or link of a motion table: animations to play, and movement besides their root motion. */
public final class MotionData {
    private static final int MAX_ANIMATIONS = 255;
    private static final Vector3fc ZERO = new Vector3f();

    private final List<AnimationRange> animations;
    private final Vector3fc velocity;
    private final Vector3fc omega;
    private final boolean clearsModifiers;
    private final boolean onlyFromDefault;

    private MotionData(Builder builder) {
        animations = List.copyOf(builder.animations);
        velocity = builder.velocity;
        omega = builder.omega;
        clearsModifiers = builder.clearsModifiers;
        onlyFromDefault = builder.onlyFromDefault;
    }

    /** Starts a motion that plays nothing and does not move. */
    public static Builder builder() {
        return new Builder();
    }

    /** The animations in the order of play; there may be none. */
    public List<AnimationRange> animations() {
        return animations;
    }

    /** Metres a second at speed 1, in the body's own axes. */
    public Vector3fc velocity() {
        return velocity;
    }

    /** Radians a second at speed 1, in the body's own axes. Turning right is negative about Z. */
    public Vector3fc omega() {
        return omega;
    }

    /** Whether entering this cycle ends all modifiers, and none can be added during it. */
    public boolean clearsModifiers() {
        return clearsModifiers;
    }

    /** Whether this cycle can be entered only from its style's default substate. */
    public boolean onlyFromDefault() {
        return onlyFromDefault;
    }

    /** The metres a second that it leads ahead as a cycle: its velocity, and the root motion of the part that loops. */
    double forwardSpeed() {
        AnimationRange loop = animations.isEmpty() ? null : animations.get(animations.size() - 1);
        Animation animation = loop == null ? null : loop.animation();
        if (loop == null || animation == null) {
            return velocity.y();
        }
        double meanStep = IntStream.rangeClosed(loop.lowFrame(), loop.highFrame())
                .mapToDouble(frame -> animation.rootMotion(frame).y())
                .average()
                .orElse(0);
        return velocity.y() + meanStep * loop.frameRate();
    }

    /** Collects a motion's data. */
    public static final class Builder {
        private final List<AnimationRange> animations = new ArrayList<>();
        private Vector3fc velocity = ZERO;
        private Vector3fc omega = ZERO;
        private boolean clearsModifiers;
        private boolean onlyFromDefault;

        private Builder() {}

        /** Adds an animation after the others; there can be 255. */
        public Builder addAnimation(AnimationRange range) {
            Checks.between("the number of animations", animations.size() + 1, 1, MAX_ANIMATIONS);
            animations.add(range);
            return this;
        }

        /** Sets {@link MotionData#velocity}. */
        public Builder velocity(float x, float y, float z) {
            velocity = Checks.vector("the velocity", x, y, z);
            return this;
        }

        /** Sets {@link MotionData#omega}. */
        public Builder omega(float x, float y, float z) {
            omega = Checks.vector("the omega", x, y, z);
            return this;
        }

        /** Sets {@link MotionData#clearsModifiers}. */
        public Builder clearsModifiers(boolean clears) {
            clearsModifiers = clears;
            return this;
        }

        /** Sets {@link MotionData#onlyFromDefault}. */
        public Builder onlyFromDefault(boolean only) {
            onlyFromDefault = only;
            return this;
        }

        /** Makes the motion. */
        public MotionData build() {
            return new MotionData(this);
        }
    }
}

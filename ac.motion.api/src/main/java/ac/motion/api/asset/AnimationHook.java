package ac.motion.api.asset;

import java.util.Arrays;

/** Something that happens when an animation passes a frame. {@link HookType} says what the values mean. */
public final class AnimationHook {
    /** The direction of a hook that fires whichever way the animation plays. */
    public static final int BOTH = 0;

    /** The direction of a hook that fires only when the animation plays forward. */
    public static final int FORWARD = 1;

    /** The direction of a hook that fires only when the animation plays backward. */
    public static final int BACKWARD = -1;

    private final HookType type;
    private final int direction;
    private final double[] values;

    private AnimationHook(HookType type, int direction, double[] values) {
        this.type = type;
        this.direction = direction;
        this.values = values;
    }

    /**
     * A hook with exactly the values that its type lists. Only those that change a body are checked for range; the
     * rest are passed on to the host as they are.
     */
    public static AnimationHook of(HookType type, int direction, double... values) {
        Checks.between("the number of values of " + type, values.length, type.valueCount(), type.valueCount());
        double[] copy = values.clone();
        if (type == HookType.SCALE || type == HookType.SET_OMEGA) {
            for (double value : copy) {
                Checks.number("a value of " + type, (float) value);
            }
        }
        return new AnimationHook(type, direction, copy);
    }

    /** What the hook does. */
    public HookType type() {
        return type;
    }

    /** {@link #BOTH}, {@link #FORWARD} or {@link #BACKWARD}. A hook with any other direction never fires. */
    public int direction() {
        return direction;
    }

    /** Whether the hook fires when its animation plays in this direction. */
    public boolean firesWhen(boolean playingForward) {
        return direction == BOTH || direction == (playingForward ? FORWARD : BACKWARD);
    }

    /** How many values the hook has. */
    public int valueCount() {
        return values.length;
    }

    /** A value as a 32-bit integer. */
    public int intValue(int index) {
        return (int) (long) values[index];
    }

    /** A value as a float. */
    public float floatValue(int index) {
        return (float) values[index];
    }

    @Override
    public String toString() {
        return type + (values.length == 0 ? "" : Arrays.toString(values));
    }
}

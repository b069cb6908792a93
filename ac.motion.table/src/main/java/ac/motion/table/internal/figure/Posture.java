package ac.motion.table.internal.figure;

import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Where the figure has its hips, feet and hands, from which {@link Mannequin} works out the joints. It is immutable.
 * Lengths are metres and angles are radians, in the body's own axes: +X right, +Y forward and +Z up.
 */
public final class Posture {
    /** The figure's two sides. */
    enum Side {
        LEFT(0, -1),
        RIGHT(1, 1);

        private final int index;

        /** The sign of x on this side. */
        final int sign;

        Side(int index, int sign) {
            this.index = index;
            this.sign = sign;
        }
    }

    // Each value is three numbers. Those of a side follow each other, left first.
    private static final int HIPS = 0;
    private static final int TRUNK = 1;
    private static final int FOOT = 2;
    private static final int FOOT_ANGLES = 4;
    private static final int HAND = 6;
    private static final int VALUES = 8;

    /** Upright, with the arms hanging. */
    static final Posture STANDING = new Posture(new double[3 * VALUES])
            .withHips(0, 0, 0.96)
            .withFoot(Side.LEFT, -0.12, 0, 0)
            .withFoot(Side.RIGHT, 0.12, 0, 0)
            .withHands(0.06, 0.05, -0.54);

    private final double[] numbers;

    private Posture(double[] numbers) {
        this.numbers = numbers;
    }

    Vector3d hips() {
        return get(HIPS);
    }

    Posture withHips(double x, double y, double z) {
        return with(HIPS, x, y, z);
    }

    /** The arguments of {@link #withTrunk}. */
    Vector3d trunk() {
        return get(TRUNK);
    }

    /** The trunk leans forward, tilts to the right and twists to the left by these angles. */
    Posture withTrunk(double lean, double tilt, double twist) {
        return with(TRUNK, lean, tilt, twist);
    }

    Vector3d foot(Side side) {
        return get(FOOT + side.index);
    }

    /** A foot's place. At z = 0 it is on the ground. */
    Posture withFoot(Side side, double x, double y, double z) {
        return with(FOOT + side.index, x, y, z);
    }

    /** A foot's angles, in the form of {@link #trunk}. */
    Vector3d footAngles(Side side) {
        return get(FOOT_ANGLES + side.index);
    }

    /** A foot's toes point down, and to the left, by these angles. */
    Posture withFootAngles(Side side, double down, double left) {
        return with(FOOT_ANGLES + side.index, down, 0, left);
    }

    Vector3d hand(Side side) {
        return get(HAND + side.index);
    }

    /** A hand's place from its shoulder, in the trunk's axes. */
    Posture withHand(Side side, double outward, double forward, double up) {
        return with(HAND + side.index, side.sign * outward, forward, up);
    }

    Posture withHands(double outward, double forward, double up) {
        return withHand(Side.LEFT, outward, forward, up).withHand(Side.RIGHT, outward, forward, up);
    }

    /** The posture that is a share of the way from this one to another. */
    Posture toward(Posture other, double share) {
        double[] mixed = new double[numbers.length];
        Arrays.setAll(mixed, i -> numbers[i] + share * (other.numbers[i] - numbers[i]));
        return new Posture(mixed);
    }

    private Vector3d get(int value) {
        return new Vector3d(numbers[3 * value], numbers[3 * value + 1], numbers[3 * value + 2]);
    }

    private Posture with(int value, double... three) {
        double[] changed = numbers.clone();
        System.arraycopy(three, 0, changed, 3 * value, 3);
        return new Posture(changed);
    }
}

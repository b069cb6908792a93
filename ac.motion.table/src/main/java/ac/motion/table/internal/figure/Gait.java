package ac.motion.table.internal.figure;

import static ac.motion.table.internal.figure.Posture.STANDING;

import ac.motion.table.internal.figure.Posture.Side;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A cycle of two steps. A foot that is down goes back in the body's axes exactly as fast as the body goes on, so it
 * stays where it was put. The left foot comes down at the start, and the right one half way.
 */
public final class Gait implements Choreography {
    /** What a gait does above the feet, at an angle of its cycle. */
    private interface Carriage {
        Posture at(double angle);
    }

    private final Vector3dc stride;
    private final double turn;
    private final double down;
    private final double lift;
    private final Carriage carriage;

    /**
     * A gait that covers a stride and turns to the left in one cycle. Each foot is down for a share of the cycle, and
     * is then lifted by so many metres.
     */
    private Gait(Vector3dc stride, double turn, double down, double lift, Carriage carriage) {
        this.stride = stride;
        this.turn = turn;
        this.down = down;
        this.lift = lift;
        this.carriage = carriage;
    }

    /** A walk of so many metres a cycle: upright, with straight arms. */
    public static Gait walk(double metres) {
        return new Gait(new Vector3d(0, metres, 0), 0, 0.55, 0.13, angle -> {
            double swing = StrictMath.cos(angle);
            return STANDING.withHips(0, 0, 0.93 - 0.025 * StrictMath.cos(2 * angle))
                    .withTrunk(0.04, 0, 0.12 * swing)
                    .withHand(Side.LEFT, 0.06, 0.04 - 0.24 * swing, -0.49)
                    .withHand(Side.RIGHT, 0.06, 0.04 + 0.24 * swing, -0.49);
        });
    }

    /** A run of so many metres a cycle: leaning, with bent arms and both feet off the ground for half the time. */
    public static Gait run(double metres) {
        return new Gait(new Vector3d(0, metres, 0), 0, 0.25, 0.46, angle -> {
            double swing = StrictMath.cos(angle + 0.6);
            return STANDING.withHips(0, 0.08, 0.92 - 0.045 * StrictMath.sin(2 * angle))
                    .withTrunk(0.3, 0, 0.25 * swing)
                    .withHand(Side.LEFT, 0.04, 0.12 - 0.27 * swing, -0.2 - 0.16 * swing)
                    .withHand(Side.RIGHT, 0.04, 0.12 + 0.27 * swing, -0.2 + 0.16 * swing);
        });
    }

    /** Steps of so many metres a cycle to the right: low, with the arms out and feet that never cross. */
    public static Gait sidestep(double metres) {
        return new Gait(new Vector3d(metres, 0, 0), 0, 0.5, 0.14, angle -> {
            double spread = -StrictMath.cos(angle);
            return STANDING.withHips(0, 0, 0.86 - 0.04 * spread)
                    .withFoot(Side.LEFT, -0.33, 0, 0)
                    .withFoot(Side.RIGHT, 0.33, 0, 0)
                    .withTrunk(0.12, 0, 0)
                    .withHands(0.3 + 0.08 * spread, 0.12, -0.36 + 0.07 * spread);
        });
    }

    /** A turn on the spot of so many radians a cycle to the right. */
    public static Gait turn(double radians) {
        return new Gait(
                new Vector3d(),
                -radians,
                0.55,
                0.16,
                angle -> STANDING.withHips(0.03 * -StrictMath.sin(angle), 0, 0.93)
                        .withFoot(Side.LEFT, -0.17, 0, 0)
                        .withFoot(Side.RIGHT, 0.17, 0, 0)
                        .withTrunk(0.04, 0, 0.15 * StrictMath.cos(angle))
                        .withHands(0.16, 0.1, -0.46));
    }

    /** The posture with which the cycle starts. */
    public Posture first() {
        return at(0);
    }

    @Override
    public Posture at(double share, Vector3dc travelled, Vector3dc remaining) {
        return at(share);
    }

    private Posture at(double share) {
        Posture posture = carriage.at(2 * Math.PI * share);
        return step(step(posture, Side.LEFT, share), Side.RIGHT, (share + 0.5) % 1);
    }

    /** Moves a foot from its resting place, at a share of the cycle since it came down. */
    private Posture step(Posture posture, Side side, double share) {
        double swung = Math.max(0, share - down) / (1 - down);
        // In cycles. In the air it makes up one whole cycle, and leaves and meets the ground at rest.
        double ahead = down / 2 - share + Moves.ease(swung);
        double angle = ahead * turn;
        Vector3d rest = posture.foot(side);
        // The heel comes up early.
        double height = lift * StrictMath.sin(Math.PI * StrictMath.pow(swung, 0.75));
        return posture.withFoot(
                        side,
                        rest.x * StrictMath.cos(angle) + ahead * stride.x(),
                        rest.x * StrictMath.sin(angle) + ahead * stride.y(),
                        height)
                .withFootAngles(side, 4 * height * (0.8 - swung), angle);
    }
}

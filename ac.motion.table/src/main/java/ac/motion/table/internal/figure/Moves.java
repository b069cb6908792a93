package ac.motion.table.internal.figure;

import static ac.motion.table.internal.figure.Posture.STANDING;
import static ac.motion.table.internal.figure.Posture.Side.LEFT;
import static ac.motion.table.internal.figure.Posture.Side.RIGHT;

import ac.motion.table.internal.figure.Posture.Side;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that the figure does but for its gaits: starts and stops, falls, poses and gestures. */
public final class Moves {
    /** In the air, with the knees drawn up and the arms thrown out. */
    private static final Posture AIRBORNE = STANDING.withTrunk(0.1, 0, 0)
            .withFoot(LEFT, -0.14, 0.2, 0.42)
            .withFoot(RIGHT, 0.14, -0.25, 0.22)
            .withFootAngles(LEFT, 0.4, 0)
            .withFootAngles(RIGHT, 0.8, 0)
            .withHands(0.42, 0.1, 0.25);

    private static final Posture SEATED = STANDING.withHips(0, -0.25, 0.12)
            .withFoot(LEFT, -0.18, 0.3, 0)
            .withFoot(RIGHT, 0.18, 0.3, 0)
            .withTrunk(0.12, 0, 0)
            .withHands(0, 0.42, -0.14);

    private static final Posture SUPINE = STANDING.withHips(0, -0.25, 0.12)
            .withFoot(LEFT, -0.2, 0.6, 0)
            .withFoot(RIGHT, 0.16, 0.55, 0)
            .withFootAngles(LEFT, -1.2, 0)
            .withFootAngles(RIGHT, -1, 0)
            .withTrunk(-Math.PI / 2, 0, 0)
            .withHands(0.3, -0.04, -0.44);

    private static final double HIGHEST_STEP = 0.16;

    private Moves() {}

    /** Breathes. */
    public static Choreography idle(Posture ready) {
        Vector3d hips = ready.hips();
        return through(ready, ready.withHips(hips.x, hips.y, hips.z - 0.012), ready);
    }

    /** Sets off with the left foot, while the right one pushes. */
    public static Choreography start(Posture ready, Gait gait) {
        return (share, travelled, remaining) -> {
            Stepping stepping = new Stepping(ready, gait.first(), travelled, remaining);
            return stepping.at(share, share, (share - 0.6) / 0.4);
        };
    }

    /** Comes to rest, leaning back against its speed. */
    public static Choreography stop(Gait gait, Posture ready) {
        Choreography steps = step(gait.first(), ready);
        return (share, travelled, remaining) -> {
            Posture posture = steps.at(share, travelled, remaining);
            double brake = (travelled.y() + remaining.y()) * StrictMath.sin(Math.PI * share);
            Vector3d trunk = posture.trunk();
            Vector3d hips = posture.hips();
            return posture.withTrunk(trunk.x - 0.55 * brake, trunk.y, trunk.z)
                    .withHips(hips.x, hips.y - 0.1 * brake, hips.z - 0.12 * brake);
        };
    }

    /** Changes posture with a step of the right foot, and then one of the left. */
    public static Choreography step(Posture from, Posture to) {
        return (share, travelled, remaining) ->
                new Stepping(from, to, travelled, remaining).at(share, 2 * share - 1, 2 * share);
    }

    /** Changes gait with both feet in the air. */
    public static Choreography skip(Gait from, Gait to) {
        return (share, travelled, remaining) ->
                new Stepping(from.first(), to.first(), travelled, remaining).at(share, share, share);
    }

    public static Choreography takeOff(Posture ready) {
        return through(ready, AIRBORNE);
    }

    public static Choreography fall() {
        return through(AIRBORNE, AIRBORNE.withHands(0.36, 0.02, 0.38), AIRBORNE);
    }

    public static Choreography land(Posture ready) {
        return through(
                ready, crouched(ready).toward(ready, 0.3), crouched(ready).toward(ready, 0.6), ready);
    }

    public static Choreography crouch(Posture ready) {
        return through(ready, crouched(ready));
    }

    public static Choreography sit(Posture ready) {
        return through(ready, crouched(ready), SEATED);
    }

    public static Choreography lieDown(Posture ready) {
        return through(ready, crouched(ready), SEATED, SUPINE);
    }

    /** Thrusts both hands forward. */
    public static Choreography reach(Posture ready) {
        return through(ready, ready.withTrunk(0.2, 0, 0).withHands(-0.1, 0.53, 0.14));
    }

    /** Circles the hands overhead. */
    public static Choreography windUp(Posture ready) {
        Posture back = ready.withTrunk(-0.18, 0, 0);
        return through(ready, back.withHands(0.36, 0.05, 0.38), back.withHands(-0.08, 0.12, 0.52), ready);
    }

    /** Draws the right fist back, and throws it. */
    public static Choreography blow(Posture ready) {
        Vector3d hips = ready.hips();
        Posture guarded = ready.withHand(LEFT, -0.05, 0.25, -0.02);
        Posture drawn = guarded.withTrunk(-0.08, 0, -0.8).withHand(RIGHT, 0.2, -0.1, 0.18);
        Posture thrown =
                guarded.withHips(0, 0.14, hips.z - 0.08).withTrunk(0.4, 0, 0.75).withHand(RIGHT, 0.35, 0.38, 0.22);
        return through(ready, drawn, thrown, thrown.toward(ready, 0.15), ready);
    }

    /** Waves the right hand overhead. */
    public static Choreography wave(Posture ready) {
        Posture in = ready.withTrunk(0, -0.12, 0).withHand(RIGHT, 0.02, 0.08, 0.5);
        Posture out = ready.withTrunk(0, -0.06, 0).withHand(RIGHT, 0.38, 0.08, 0.37);
        return through(ready, out, in, out, in, out, ready);
    }

    private static Posture crouched(Posture ready) {
        return ready.withHips(0, -0.2, 0.48).withTrunk(0.65, 0, 0).withHands(0.1, 0.36, -0.16);
    }

    /** Eases from each posture to the next, in equal times. */
    private static Choreography through(Posture... postures) {
        return (share, travelled, remaining) -> {
            double place = share * (postures.length - 1);
            int from = (int) place;
            return postures[from].toward(postures[from + 1], ease(place - from));
        };
    }

    /** Goes from 0 to 1 as its argument does, at rest at both ends and beyond them. */
    static double ease(double share) {
        double within = Math.max(0, Math.min(1, share));
        return within * within * (3 - 2 * within);
    }

    /** One moment of a change of posture. A foot stays on its first spot until it steps, and then on its last. */
    private record Stepping(Posture from, Posture to, Vector3dc travelled, Vector3dc remaining) {
        /** The posture at a share of the change, and of each foot's step. */
        Posture at(double share, double left, double right) {
            return move(move(from.toward(to, ease(share)), LEFT, ease(left)), RIGHT, ease(right));
        }

        private Posture move(Posture posture, Side side, double stepped) {
            Vector3d first = from.foot(side).sub(travelled);
            Vector3d last = to.foot(side).add(remaining);
            double lift = Math.min(HIGHEST_STEP, first.distance(last) / 2) * StrictMath.sin(Math.PI * stepped);
            Vector3d foot = first.lerp(last, stepped);
            Vector3d angles = from.footAngles(side).lerp(to.footAngles(side), stepped);
            return posture.withFoot(side, foot.x, foot.y, foot.z + lift).withFootAngles(side, angles.x, angles.z);
        }
    }
}

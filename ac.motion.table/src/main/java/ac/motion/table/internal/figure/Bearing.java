package ac.motion.table.internal.figure;

import static ac.motion.table.internal.figure.Posture.STANDING;
import static ac.motion.table.internal.figure.Posture.Side.LEFT;
import static ac.motion.table.internal.figure.Posture.Side.RIGHT;

import ac.motion.api.command.MotionCommand;
import java.util.List;

/** How the figure stands in a stance. The game's many stances share these four. */
public enum Bearing {
    /** Out of combat. */
    RELAXED,
    /** Crouched, with the fists up. */
    GUARDING,
    /** Side on, with one arm stretched out and the other drawn back. */
    AIMING,
    /** Feet apart, with the arms spread. */
    CASTING;

    public static Bearing of(MotionCommand stance) {
        if (stance.equals(MotionCommand.NON_COMBAT)) {
            return RELAXED;
        } else if (stance.equals(MotionCommand.MAGIC)) {
            return CASTING;
        }
        for (String weapon : List.of("Bow", "Crossbow", "Sling", "Atlatl", "Thrown")) {
            if (stance.toString().startsWith(weapon)) {
                return AIMING;
            }
        }
        return GUARDING;
    }

    /** The posture when ready. */
    public Posture posture() {
        return switch (this) {
            case RELAXED -> STANDING;
            case GUARDING ->
                astride()
                        .withHips(0, 0, 0.84)
                        .withTrunk(0.2, 0, -0.35)
                        .withHand(LEFT, -0.1, 0.38, 0.08)
                        .withHand(RIGHT, -0.12, 0.24, 0.04);
            case AIMING ->
                astride().withTrunk(0, 0, -1.1).withHand(LEFT, 0.48, 0.28, 0.06).withHand(RIGHT, -0.12, 0.17, 0.1);
            case CASTING ->
                STANDING.withHips(0, 0, 0.9)
                        .withFoot(LEFT, -0.28, 0.05, 0)
                        .withFoot(RIGHT, 0.28, -0.05, 0)
                        .withTrunk(-0.05, 0, 0)
                        .withHands(0.32, 0.28, 0.06);
        };
    }

    private static Posture astride() {
        return STANDING.withFoot(LEFT, -0.17, 0.27, 0).withFoot(RIGHT, 0.19, -0.25, 0);
    }
}

package ac.motion.api.command;

import ac.motion.api.space.Frame;

/** What the Run and Jump skills and the burden are worth. A burden of 1 is a full load. */
public final class SkillFormulas {
    /**
     * The one Run skill that gives a run rate of 4.5 in retail. On ACE servers every higher skill does too.
     *
     * @since 0.2.0
     */
    public static final int CAPPED_RUN_SKILL = 800;

    private static final float LEAST_JUMP_HEIGHT = 0.35f;

    private SkillFormulas() {}

    /** The burden of so many carried units, for a strength and a number of carrying augmentations. */
    public static float burden(int carried, int strength, int augmentations) {
        double capacity = strength * (150 + Math.max(0, Math.min(150, 30.0 * augmentations)));
        return capacity <= 0 ? 3 : (float) (Math.max(0, carried) / capacity);
    }

    /** The run rate; 1 runs at 4 m/s. A skill of exactly 800 gives 4.5, as in retail. */
    public static float runRate(int runSkill, float burden) {
        return runSkill == CAPPED_RUN_SKILL
                ? 4.5f
                : (float) ((load(burden) * 11 * (runSkill / (runSkill + 200.0)) + 4) / 4);
    }

    /** The height of a jump in metres, for an extent from 0 to 1. */
    public static float jumpHeight(int jumpSkill, float burden, float extent) {
        double full = load(burden) * (22.2 * (jumpSkill / (jumpSkill + 1300.0)) + 0.05);
        return Math.max(LEAST_JUMP_HEIGHT, (float) (full * clamp(extent)));
    }

    /** The upward speed at take-off, in m/s. */
    public static float jumpVelocity(int jumpSkill, float burden, float extent) {
        return extent < Frame.EPSILON ? 0 : (float) Math.sqrt(19.6 * jumpHeight(jumpSkill, burden, extent));
    }

    /** The stamina that a jump costs. It costs more for a player killer within 20 s of attacking a player. */
    public static int jumpStamina(float burden, float extent, boolean inPlayerFight) {
        return (int) (inPlayerFight ? (clamp(extent) + 1) * 100 : Math.ceil((burden + 0.5f) * 8 * clamp(extent) + 2));
    }

    private static double load(float burden) {
        return clamp(2 - burden);
    }

    private static float clamp(float share) {
        return Math.max(0, Math.min(1, share));
    }
}

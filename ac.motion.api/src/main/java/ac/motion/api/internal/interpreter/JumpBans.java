package ac.motion.api.internal.interpreter;

import ac.motion.api.command.MotionCommand;

/** The motions that rule out a jump. Retail: {@code motion_allows_jump}. */
public final class JumpBans {
    private static final MotionCommand RELOAD = MotionCommand.named("Reload");
    private static final MotionCommand LAST_CASTING_POSE = MotionCommand.named("MagicPray");
    private static final MotionCommand FIRST_AIMING_POSE = MotionCommand.named("AimLevel");
    private static final MotionCommand PICKUP = MotionCommand.named("Pickup");
    private static final MotionCommand FIRST_POWER_UP = MotionCommand.named("MagicPowerUp01");
    private static final MotionCommand LAST_POWER_UP = MotionCommand.named("MagicPowerUp10");
    private static final MotionCommand FIRST_PURPLE_POWER_UP = MotionCommand.named("MagicPowerUp01Purple");
    private static final MotionCommand LAST_PURPLE_POWER_UP = MotionCommand.named("MagicPowerUp10Purple");

    private JumpBans() {}

    public static boolean forbidsCharge(MotionCommand command) {
        return command.equals(MotionCommand.DEAD)
                || command.equals(MotionCommand.FALLEN)
                || between(command, MotionCommand.CROUCH, MotionCommand.SLEEPING);
    }

    public static boolean forbidsJump(MotionCommand command) {
        return forbidsCharge(command)
                || between(command, RELOAD, PICKUP)
                || between(command, FIRST_AIMING_POSE, LAST_CASTING_POSE)
                || between(command, FIRST_POWER_UP, LAST_POWER_UP)
                || between(command, FIRST_PURPLE_POWER_UP, LAST_PURPLE_POWER_UP);
    }

    private static boolean between(MotionCommand command, MotionCommand first, MotionCommand last) {
        return command.value() >= first.value() && command.value() <= last.value();
    }
}

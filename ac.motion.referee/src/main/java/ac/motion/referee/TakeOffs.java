package ac.motion.referee;

import ac.motion.api.command.SkillFormulas;
import ac.motion.api.entity.Finding;
import ac.motion.api.event.Jump;
import ac.motion.api.spi.ReportContext;
import org.joml.Vector3fc;

/** Holds the velocity that a client names for a jump against what its skills and its charge give. */
final class TakeOffs {
    static final double GRAVITY = 9.8;

    private static final double TOLERANCE = 1.03;

    /** A rate that is known only from a server's messages may have grown by this much since the last of them. */
    private static final double UNTOLD_GAIN = 1.3;

    private static final double LEAST_HEIGHT = SkillFormulas.jumpHeight(0, 0, 0);

    private TakeOffs() {}

    static void judge(ReportContext player, Jump jump, Abilities abilities) {
        Vector3fc velocity = jump.velocity();
        if (velocity == null) {
            return;
        }
        double highest = Math.max(LEAST_HEIGHT, abilities.jumpHeight(player) * Math.min(1, jump.extent()));
        double speed = Math.sqrt(velocity.x() * velocity.x() + velocity.y() * velocity.y());
        double fastest = abilities.runSpeed(player) * (abilities.hasSkills() ? 1 : UNTOLD_GAIN);
        if (heightOf(jump) > highest * TOLERANCE) {
            player.accuse(
                    Finding.Kind.JUMP,
                    Evidence.of("a jump %.2f m high; its skill and charge allow %.2f m", heightOf(jump), highest));
        } else if (speed > fastest * TOLERANCE) {
            player.accuse(
                    Finding.Kind.JUMP, Evidence.of("a jump at %.1f m/s; its run rate allows %.1f m/s", speed, fastest));
        }
    }

    /** In metres; 0 if it names no velocity. */
    static double heightOf(Jump jump) {
        Vector3fc velocity = jump.velocity();
        return velocity == null ? 0 : (double) velocity.z() * velocity.z() / (2 * GRAVITY);
    }
}

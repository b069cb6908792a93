package ac.motion.api.spi;

/**
 * Judges what clients claim about their own movement. Only one serves, and only in a world whose host has asked for a
 * referee.
 *
 * @since 0.2.0
 */
public interface ReportJudge extends Provider {
    /** The maker of a player's judge, which is asked when its client's reports begin to move it. */
    PerEntity<PlayerJudge> open(WorldContext world);
}

package ac.motion.api.spi;

import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.state.Restorable;

/**
 * All that a {@link ReportJudge} remembers of one player. It must never accuse an honest client, whose messages may be
 * late, bunched or lost. What it cannot judge is no finding.
 *
 * @since 0.2.0
 */
public interface PlayerJudge extends Restorable<PlayerJudge> {
    /**
     * Judges an {@link Input}, a {@link PositionReport} or a {@link Jump} before it takes effect. A stale one does not
     * come here.
     */
    void judge(ReportContext player, MotionEvent report);

    /**
     * The host has applied another event to the player, such as its creation, skills, an order or a state. The client
     * will hear of it later.
     */
    default void hostChanged(ReportContext player, MotionEvent event) {}

    /** The player has been put at {@link ReportContext#previous()}: it is new, was teleported or is being pulled back. */
    default void placed(ReportContext player) {}
}

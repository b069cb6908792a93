package ac.motion.api.internal.engine;

import ac.motion.api.entity.Counter;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.step.Substeps;

/** Decides what becomes of a frame that is too long for one tick: it is played in pieces, or it is lost. */
final class LongFrames {
    /** The length of a piece, in seconds. */
    static final double PIECE = 1;

    /** The longest frame that is played, in seconds. Catching up on more would only make the next frame long too. */
    private static final double LONGEST_PLAYED = 30;

    /** The longest frame that is no pause of the host's, in seconds, with a little for rounding. */
    private static final double LONGEST_WITHOUT_PAUSE = 1.001;

    private final Roster roster;
    private final Warnings warnings;
    private final Tally tally;
    private final boolean playsPieces;
    private final boolean hasReferee;

    LongFrames(Foundation base) {
        roster = base.roster();
        warnings = base.warnings();
        tally = base.tally();
        playsPieces =
                base.settings().fixedStep() > 0 || !base.settings().profile().keepsRetailFaults();
        hasReferee = base.settings().refusedFindings() != null;
    }

    /** Whether a frame of so many seconds is a pause that the referee must be told of. */
    boolean isPause(double seconds) {
        return hasReferee && seconds > LONGEST_WITHOUT_PAUSE;
    }

    /** Whether a frame of so many seconds needs more than one tick. A body may be a short tick behind already. */
    boolean splits(double seconds) {
        return playsPieces && seconds > Substeps.HUGE_QUANTUM - Substeps.MIN_QUANTUM;
    }

    /** Whether a frame of so many seconds is lost. If it is, that is counted and warned of. */
    boolean loses(double seconds) {
        double longest = playsPieces ? LONGEST_PLAYED : Substeps.HUGE_QUANTUM;
        if (seconds > longest && roster.size() > 0) {
            tally.count(Counter.LOST_FRAMES);
            warnings.warnOnce(
                    "lost frame",
                    "A frame of " + (float) seconds + " s is lost: nothing moves in one of over " + (int) longest
                            + " s.");
        }
        return seconds > longest;
    }
}

package ac.motion.conformance;

import ac.motion.api.spi.ReportJudge;
import ac.motion.conformance.internal.contract.JudgeChecks;
import org.junit.jupiter.api.Test;

/**
 * The contract of a {@link ReportJudge}. Its tests play a real client, which runs, turns, sidesteps, jumps and rests, to
 * a server with no geometry. Which cheats a judge finds is its own affair.
 *
 * @since 0.2.0
 */
public interface ReportJudgeContract extends ProviderContract<ReportJudge> {
    /** It finds nothing in honest play, over a link that loses messages and stalls for 1.5 s. */
    @Test
    default void accusesNoHonestClient() {
        new JudgeChecks(provider(), this::configure).accusesNoHonestClient();
    }

    /** It throws nothing, whatever a client claims. */
    @Test
    default void bearsAnyClaim() {
        new JudgeChecks(provider(), this::configure).bearsAnyClaim();
    }

    /** The same reports give the same findings and the same hash, in another world and after a restore. */
    @Test
    default void repeatsItself() {
        new JudgeChecks(provider(), this::configure).repeatsItself();
    }
}

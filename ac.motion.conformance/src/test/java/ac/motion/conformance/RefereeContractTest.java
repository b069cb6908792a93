package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.entity.Finding;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.PlayerJudge;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.spi.ReportJudge;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Our referee keeps the contract, and judges with planted faults do not. */
class RefereeContractTest implements ReportJudgeContract {
    @Override
    public ReportJudge provider() {
        return Ours.provider(ReportJudge.class, "referee");
    }

    @Test
    void faultyJudgesFail() {
        Consumer<ReportContext> givesNoCredit = player -> {
            if (player.previous().distanceTo(player.claimed()) > 12 * player.elapsed() + 1) {
                player.accuse(Finding.Kind.SPEED, "too fast");
            }
        };

        assertThatThrownBy(contractOf(givesNoCredit)::accusesNoHonestClient).hasMessageContaining("was accused");
        assertThatThrownBy(contractOf(givesNoCredit)::bearsAnyClaim).hasMessageContaining("NullPointerException");
        assertThatThrownBy(contractOf(player -> {})::repeatsItself).hasMessageContaining("did not repeat itself");
    }

    private static ReportJudgeContract contractOf(Consumer<ReportContext> verdict) {
        return () -> new ReportJudge() {
            @Override
            public String id() {
                return "planted";
            }

            @Override
            public PerEntity<PlayerJudge> open(WorldContext world) {
                return () -> new SharedCount(verdict);
            }
        };
    }

    /** It counts reports, and its copies share the count. */
    private static final class SharedCount implements PlayerJudge {
        private final Consumer<ReportContext> verdict;
        private int reports;

        SharedCount(Consumer<ReportContext> verdict) {
            this.verdict = verdict;
        }

        @Override
        public void judge(ReportContext player, MotionEvent report) {
            reports++;
            verdict.accept(player);
        }

        @Override
        public PlayerJudge copy() {
            return this;
        }

        @Override
        public void hash(StateHash hash) {
            hash.add(reports);
        }
    }
}

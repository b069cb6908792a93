package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import ac.motion.conformance.planted.IdleLeash;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class PlantedContributorTest {
    @Test
    void aSoundContributorPasses() {
        ContributorContract contract = contractOf(Drift::new);

        contract.hasAStableId();
        contract.staysFinite();
        contract.isDeterministic();
        contract.makesNoGarbage();
        contract.isRestorable();
        contract.hashesAllItsState();
        contract.callsComeInStageOrder();
    }

    @Test
    void dividingByTheLengthOfNoStepIsNotFinite() {
        ContributorContract contract = contractOf(() -> new Drift() {
            @Override
            public void adjust(AdjustContext body, Frame offset, float dt) {
                offset.scaleOrigin(dt / offset.originLength());
            }
        });

        assertThatThrownBy(contract::staysFinite).hasMessageContainingAll("planted", "Guard against bodies at rest");
    }

    @Test
    void stateThatWorldsShareIsNotDeterministic() {
        Drift shared = new Drift();

        assertThatThrownBy(contractOf(() -> shared)::isDeterministic).hasMessageContaining("Keep state out of");
    }

    @Test
    void aNewVectorInEachSubstepIsGarbage() {
        ContributorContract contract = contractOf(() -> new Drift() {
            private Vector3f velocity = new Vector3f();

            @Override
            public void endSubstep(AdjustContext body, float dt) {
                velocity = body.velocity(new Vector3f(velocity));
            }
        });

        assertThatThrownBy(contract::makesNoGarbage).hasMessageContaining("keep them in fields");
    }

    @Test
    void aCopyThatIsTheOriginalIsNotRestorable() {
        ContributorContract contract = contractOf(() -> new Drift() {
            @Override
            public OffsetAdjuster copy() {
                return this;
            }
        });

        assertThatThrownBy(contract::isRestorable).hasMessageContaining("share nothing that can change");
    }

    @Test
    void aFieldThatTheHashLeavesOutIsFound() {
        assertThatThrownBy(contractOf(Unhashed::new)::hashesAllItsState).hasMessageContaining("Let hash() add");
    }

    @Test
    void aLeashInTheStickyStageIsCalledOutOfOrder() {
        assertThatThrownBy(contractOf(IdleLeash::new)::callsComeInStageOrder)
                .hasMessageContaining("planted (CONSTRAINT) was called before the last place (STICKY)");
    }

    @Test
    void anIdMustBeOneWordThatNeverChanges() {
        AtomicInteger instances = new AtomicInteger();
        ContributorContract numbered = () -> new Planted("drift" + instances.incrementAndGet(), Drift::new);
        ContributorContract wordy = () -> new Planted("my drift", Drift::new);

        assertThatThrownBy(numbered::hasAStableId).hasMessageContaining("Return a constant");
        assertThatThrownBy(wordy::hasAStableId).hasMessageContaining("Use one short word");
    }

    private static ContributorContract contractOf(PerEntity<OffsetAdjuster> adjusters) {
        return () -> new Planted("planted", adjusters);
    }

    @Contributes(stage = Stage.STICKY)
    private record Planted(String id, PerEntity<OffsetAdjuster> adjusters) implements AdjustOffsetContributor {
        @Override
        public PerEntity<OffsetAdjuster> open(WorldContext world) {
            return adjusters;
        }
    }

    /** Sways a body from side to side, so its age affects what it does. */
    private static class Drift implements OffsetAdjuster {
        float age;

        @Override
        public void adjust(AdjustContext body, Frame offset, float dt) {
            age += dt;
            offset.translate((float) Angles.sin(age) * dt, 0, 0);
        }

        @Override
        public OffsetAdjuster copy() {
            return copyInto(new Drift());
        }

        @Override
        public void hash(StateHash hash) {
            hash.add(age);
        }

        final Drift copyInto(Drift copy) {
            copy.age = age;
            return copy;
        }
    }

    private static final class Unhashed extends Drift {
        @Override
        public OffsetAdjuster copy() {
            return copyInto(new Unhashed());
        }

        @Override
        public void hash(StateHash hash) {}
    }
}

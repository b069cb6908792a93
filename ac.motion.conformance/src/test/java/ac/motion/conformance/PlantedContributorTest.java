package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.Interpolator;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import ac.motion.conformance.planted.IdleLeash;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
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
        contract.blipsOnlyToServerPositions();
    }

    @Test
    void castingThePositionFailsTheContractAndMovesNothing() {
        PerEntity<OffsetAdjuster> casts = () -> new Drift() {
            @Override
            public void adjust(AdjustContext body, Frame offset, float dt) {
                push(body.position());
            }

            private void push(Object position) {
                ((Pose) position).translate(0, 1, 0);
            }
        };
        assertThatThrownBy(contractOf(casts)::staysFinite)
                .hasMessageContaining("cannot be cast to anything that can be written");

        Position start = Position.of(0xA9B40001, 10, 10, 0, 0);
        try (MotionWorld world =
                MotionWorld.builder().with(new Planted("planted", casts)).build()) {
            Entity body = world.spawn(Spawn.builder(1).position(start).build());
            IntStream.range(0, 60).forEach(tick -> world.advance(0.05));
            assertThat(body.position().distanceTo(start)).isZero();
            assertThat(world.counters().get(Counter.PLUGIN_FAULTS)).isEqualTo(60);
        }
    }

    @Test
    void aBlipInEverySubstepIsABypass() {
        ContributorContract contract = contractOf(() -> new Drift() {
            private final Pose ahead = new Pose();

            @Override
            public void endSubstep(AdjustContext body, float dt) {
                ahead.set(body.position()).translate(0, 0.1f, 0);
                body.blipTo(ahead);
            }
        });
        assertThatThrownBy(contract::blipsOnlyToServerPositions)
                .hasMessageContainingAll("planted blipped entity", "where no new server position was");
    }

    @Test
    void aServerPositionServesForOneBlipOnly() {
        ContributorContract contract = contractOf(Anchor::new);
        assertThatThrownBy(contract::blipsOnlyToServerPositions)
                .hasMessageContaining("where no new server position was");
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

    /** Pins a body to its latest server position for good. */
    private static final class Anchor extends Drift implements Interpolator {
        private Position latest;

        @Override
        public void interpolateTo(AdjustContext body, PositionView position, boolean keepHeading) {
            latest = Position.copyOf(position);
        }

        @Override
        public void endSubstep(AdjustContext body, float dt) {
            if (latest != null) {
                body.blipTo(latest);
            }
        }

        @Override
        public void stopInterpolating() {}

        @Override
        public boolean isInterpolating() {
            return false;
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

package ac.motion.acceptance.orders;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.net.CaptureReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two creatures of the synthetic capture that the server moves by orders. */
class PlazaOrdersTest {
    private final Track courier = new Track(0x80000101);
    private final Track guard = new Track(0x80000102);
    private final Map<Integer, Track> tracks = Map.of(courier.id, courier, guard.id, guard);

    /** Of every so many positions one is kept: 6 gives about one a second, as from a retail server. */
    @ParameterizedTest
    @CsvSource({"smooth, 1, 0.6", "smooth, 6, 0.6", "retail, 6, 0.01"})
    void followTheirOrdersWithNoHop(String profile, int every, float errorLimit) throws IOException {
        replay(Profile.find(profile).orElseThrow(), every);

        assertThat(courier.results).hasSize(6).containsOnly(MotionResult.SUCCESS);
        assertThat(guard.results).hasSize(5).containsOnly(MotionResult.SUCCESS);
        for (Track track : List.of(courier, guard)) {
            assertThat(track.blips).isZero();
            assertThat(track.largestError).as("metres from a server position").isLessThan(errorLimit);
            assertThat(track.largestStep)
                    .as("metres in a tick; the fastest run, 6 m/s, is 0.375")
                    .isLessThan(0.5f);
            assertThat(track.travelled).isGreaterThan(60);
            assertThat(track.slid / track.travelled)
                    .as("the share covered by stopping links, attacks and corrections")
                    .isLessThan(0.1f);
        }
    }

    private void replay(Profile profile, int every) throws IOException {
        try (MotionWorld world = Fixtures.world(profile)
                        .listener(courier)
                        .listener(guard)
                        .build();
                CaptureReader capture = CaptureReader.builder().open(Fixtures.ROOT.resolve("wire/plaza.pcap"))) {
            while (capture.next()) {
                while (world.time() < capture.time()) {
                    Fixtures.tick(world, 1);
                    courier.sample(world);
                    guard.sample(world);
                }
                Track track = capture.event() instanceof PositionUpdate update ? tracks.get(update.id()) : null;
                if (track == null || track.positions++ % every == 0) {
                    world.apply(capture.event());
                }
            }
        }
    }

    private static final class Track implements WorldListener {
        private final int id;
        private final List<MotionResult> results = new ArrayList<>();
        private Position before;
        private int positions;
        private int blips;
        private float largestError;
        private float largestStep;
        private float slid;
        private float travelled;

        Track(int id) {
            this.id = id;
        }

        void sample(MotionWorld world) {
            Entity entity = world.entity(id);
            if (entity != null) {
                float step = before == null ? 0 : before.distanceTo(entity.position());
                largestStep = Math.max(largestStep, step);
                travelled += step;
                slid += entity.playingSubstate().equals(MotionCommand.READY) ? step : 0;
                before = Position.copyOf(entity.position());
            }
        }

        @Override
        public void orderFinished(Entity entity, MotionResult result) {
            if (entity.id() == id) {
                results.add(result);
            }
        }

        @Override
        public void blipped(Entity entity) {
            blips += entity.id() == id ? 1 : 0;
        }

        @Override
        public void corrected(Entity entity, float distance) {
            largestError = Math.max(largestError, entity.id() == id ? distance : 0);
        }
    }
}

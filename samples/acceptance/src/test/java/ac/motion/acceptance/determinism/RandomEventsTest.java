package ac.motion.acceptance.determinism;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomEventsTest {
    private static final int FRAMES = 150;

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyLegalEventsLeaveASoundWorldThatRewindsAndCanBeFedToAClient(int seed) {
        List<RuntimeException> faults = new ArrayList<>();
        WorldBuilder builder = MotionWorld.builder()
                .gameFiles(Path.of(System.getProperty("fixtures"), "dat"))
                .profile(Profile.builtIn().get(seed % 4))
                .missingGeometry(MissingGeometry.values()[seed % 3])
                .outgoing(message -> {})
                .listener(new WorldListener() {
                    @Override
                    public void pluginFailed(String provider, RuntimeException cause) {
                        faults.add(cause);
                    }
                });
        try (MotionWorld world = (seed % 5 == 0 ? builder.fixedStep(0.05) : builder).build();
                MotionWorld client = builder.build()) {
            StateFeed feed = world.openFeed(1);
            new RandomEvents(seed).play(world, FRAMES, () -> {
                feed.sendChanges(client::submit);
                client.advanceTo(world.time());
                world.entities().forEach(RandomEventsTest::assertSound);
                client.entities().forEach(RandomEventsTest::assertSound);
            });
            Snapshot snapshot = world.snapshot();
            List<Long> first = new ArrayList<>();
            List<Long> second = new ArrayList<>();

            new RandomEvents(~seed).play(world, FRAMES, () -> first.add(world.stateHash()));
            world.restore(snapshot);
            new RandomEvents(~seed).play(world, FRAMES, () -> second.add(world.stateHash()));

            assertThat(second).isEqualTo(first);
            assertThat(faults).isEmpty();
        }
    }

    private static void assertSound(Entity entity) {
        assertThat(entity.parent() != null).as("has a holder").isEqualTo(entity.presence() == Presence.HELD);
        assertThat(entity.renderPose(new Pose()).isValid()).as("render pose").isTrue();
        Vector3f rates = entity.velocity(new Vector3f())
                .add(entity.omega(new Vector3f()))
                .add(entity.measuredVelocity(new Vector3f()));
        assertThat(rates.isFinite()).as("velocity and omega").isTrue();
        if (entity.presence() == Presence.PLACED) {
            assertThat(Position.copyOf(entity.position()).cell()).isNotZero();
        }
    }
}

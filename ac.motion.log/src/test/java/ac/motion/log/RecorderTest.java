package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.event.Clear;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @Test
    void everySettingComesBack() throws IOException {
        ArbitraryEvents random = new ArbitraryEvents(2);
        for (int i = 0; i < 30; i++) {
            Profile profile = random.next(Profile.class);
            bytes.reset();
            try (MotionWorld world = MotionWorld.builder()
                    .profile(profile)
                    .fixedStep(1 / 7.0)
                    .missingGeometry(MissingGeometry.LOSE)
                    .dropOutOfView(true)
                    .maxEntities(5)
                    .build()) {
                Recorder.start(world, bytes).close();
            }

            RecordedSettings settings =
                    Logs.open(bytes.toByteArray()).settings().orElseThrow();

            try (MotionWorld world = settings.applyTo(MotionWorld.builder()).build()) {
                assertThat(world.profile()).isEqualTo(profile);
                assertThat(world.fixedStep()).isEqualTo(1 / 7.0);
                assertThat(world.missingGeometry()).isEqualTo(MissingGeometry.LOSE);
                assertThat(world.dropsOutOfView()).isTrue();
                assertThat(world.maxEntities()).isEqualTo(5);
            }
        }
    }

    @Test
    void namesTheProvidersThatAReplayLacks() throws IOException {
        String line = "{'t':0,'type':'recording','profile':{'name':'retail'},'maxEntities':9,'providers':['wind']}";

        RecordedSettings settings = Logs.open(line).settings().orElseThrow();

        assertThat(settings.profile()).isEqualTo(Profile.RETAIL);
        assertThat(settings.providersMissingFrom(MotionWorld.builder())).containsExactly("wind");
        assertThatThrownBy(() -> Logs.read("{'t':0,'type':'clear'}\n" + line))
                .hasMessageContaining("line 2: a log may have one");
        assertThatThrownBy(() -> Logs.read(line.replace("9", "0")))
                .hasMessageContaining("line 1: the most entities is 0");
    }

    @Test
    void mustStartBeforeAnyInput() {
        try (MotionWorld world = MotionWorld.builder().build()) {
            world.apply(Clear.of());

            assertThatThrownBy(() -> Recorder.start(world, bytes)).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void aRestoreEndsTheRecordingAndSaysSo() throws IOException {
        try (MotionWorld world = MotionWorld.builder().build()) {
            Recorder recorder = Recorder.start(world, bytes);
            Snapshot start = world.snapshot();
            world.advance(0.5);
            world.restore(start);
            world.advance(1);

            assertThatThrownBy(recorder::close).hasMessageContaining("went back to a snapshot");
        }
        assertThat(Logs.read(bytes.toByteArray())).containsExactly(LogEntry.frame(0.5));
    }

    @Test
    void aFullDiskDoesNotStopTheWorld() throws IOException {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("no space left");
            }
        };
        try (MotionWorld world = MotionWorld.builder().build()) {
            Recorder recorder = Recorder.start(world, full);
            for (int i = 1; i <= 5000; i++) {
                world.advanceTo(i);
            }

            assertThat(world.time()).isEqualTo(5000);
            assertThatThrownBy(recorder::close).hasMessage("the recording ended early: no space left");
        }
    }
}

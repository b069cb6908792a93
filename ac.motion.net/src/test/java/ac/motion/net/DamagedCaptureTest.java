package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import ac.motion.api.event.MotionEvent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedCaptureTest {
    @TempDir
    Path folder;

    @Test
    void aCutCaptureGivesAllBeforeTheCutAndOneWarning() throws IOException {
        Path file = WireFixtures.file("containers/cut.pcap");

        assertThat(Heard.capture(file).warnings).containsExactly(file + ": record 39: the file is cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"raw-ip.pcap", "two-sections.pcapng", "logger.pcap.gz", "set.zip"})
    void aLaterCutNeverGivesLess(String name) throws IOException {
        byte[] whole = Files.readAllBytes(WireFixtures.file("containers/" + name));
        List<MotionEvent> all = Heard.capture(whole).events;
        int before = 0;
        for (int length = 601; length < whole.length; length += 202) {
            Heard heard = Heard.capture(file(Arrays.copyOf(whole, length)));

            assertThat(heard.events).hasSizeGreaterThanOrEqualTo(before).isEqualTo(all.subList(0, heard.events.size()));
            assertThat(heard.warnings).as("cut at %d", length).isNotEmpty();
            before = heard.events.size();
        }
    }

    @Test
    void aCutGzipGivesAllThatCanBeUnpacked() throws IOException {
        byte[] whole = Files.readAllBytes(WireFixtures.file("containers/logger.pcap.gz"));
        for (int length = whole.length - 1; length > 600; length -= 251) {
            byte[] cut = Arrays.copyOf(whole, length);
            ByteArrayOutputStream unpacked = new ByteArrayOutputStream();
            assertThatThrownBy(() -> new GZIPInputStream(new ByteArrayInputStream(cut)).transferTo(unpacked))
                    .isInstanceOf(EOFException.class);

            assertThat(Heard.capture(cut).events).isEqualTo(Heard.capture(unpacked.toByteArray()).events);
        }
    }

    @Test
    void aRecordPastTheLimitEndsTheCaptureWithAWarning() throws IOException {
        Heard heard = Heard.capture(Bytes.of(Bytes.pcapOf(2), 1, 0, 262_145, 0, Bytes.record(2, Bytes.frame(3))));

        assertThat(heard.deleted()).containsExactly(2);
        assertThat(heard.warnings)
                .containsExactly(
                        "test: record 2: the rest cannot be read: the record claims 262145 bytes, and the limit is 262144");
    }

    @Test
    void badMessagesLoseOnlyThemselvesAndShareOneWarning() throws IOException {
        byte[] nan = Bytes.of(0xF748, 1, 0x74, 0xA9B40019, 1f, 2f, 3f, Float.NaN, 0, 0);
        byte[] packet = Bytes.packet(
                3,
                Bytes.fragment(1, 1, 0, nan),
                Bytes.fragment(2, 1, 0, Bytes.patched(nan, 16, Float.NaN)),
                Bytes.fragment(3, 1, 0, Bytes.delete(3)));

        Heard heard = Heard.capture(
                Bytes.of(Bytes.pcapOf(2), Bytes.record(1, Bytes.frame(Bytes.SERVER, Bytes.CLIENT, packet))));

        assertThat(heard.deleted()).containsExactly(2, 3);
        assertThat(heard.dropped).containsOnly(entry("impossible value", 2L));
        assertThat(heard.warnings)
                .singleElement()
                .asString()
                .startsWith("test: record 2: impossible value dropped: message 0xF748: the rotation (NaN");
    }

    @Test
    void aChangedByteShowsInTheChecksum() throws IOException {
        byte[] capture = Files.readAllBytes(WireFixtures.file("containers/raw-ip.pcap"));
        capture[capture.length - 1] ^= 1;

        assertThat(Heard.capture(capture).warnings)
                .singleElement()
                .asString()
                .startsWith("test: record 38: a packet's checksum is wrong");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"big-endian-nano.pcap", "vlan-and-noise.pcap", "two-sections.pcapng", "logger.pcap.gz", "set.zip"
            })
    void randomDamageEndsInAResultOrAClearError(String name) throws IOException {
        byte[] whole = Files.readAllBytes(WireFixtures.file("containers/" + name));
        Random random = new Random(name.hashCode());
        int results = 0;
        for (int round = 0; round < 80; round++) {
            byte[] damaged = whole.clone();
            for (int left = 1 << random.nextInt(7); left > 0; left--) {
                damaged[random.nextInt(damaged.length)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
            }
            Path file = file(damaged);
            try {
                Heard heard = Heard.capture(file);
                assertThat(heard.times).isSorted().allMatch(time -> time < 3 * 3600);
                assertThat(heard.warnings)
                        .allMatch(warning -> warning.startsWith(file + ": ")
                                && warning.lines().count() == 1);
                results++;
            } catch (CaptureException refused) {
                assertThat(refused.getMessage()).startsWith(file + ": it ").hasLineCount(1);
            }
        }
        assertThat(results).isGreaterThan(20);
    }

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("damaged"), content);
    }
}

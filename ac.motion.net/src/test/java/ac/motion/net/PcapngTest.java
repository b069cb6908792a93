package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PcapngTest {
    private static final byte[] SECTION = block(0x0A0D0D0A, 0x1A2B3C4D, 1, -1, -1);
    private static final byte[] RAW_IP = block(1, 101, 0);

    @Test
    void aShortPaddedPacketWithAnOptionIsSteppedOverByItsBlockLength() throws IOException {
        byte[] comment = Bytes.of(Bytes.u16(1), Bytes.u16(3), new byte[] {'o', 'd', 'd', 0}, 0);
        byte[] odd = block(6, 0, 0, 0, 5, 5, new byte[] {1, 2, 3, 4, 5, 0, 0, 0}, comment);

        Heard heard = Heard.capture(Bytes.of(SECTION, RAW_IP, packet(0, 0, 2), odd, packet(0, 0, 3)));

        assertThat(heard.deleted()).containsExactly(2, 3);
        assertThat(heard.warnings).isEmpty();
    }

    @Test
    void eachInterfaceHasItsOwnTimeUnitAndOffset() throws IOException {
        byte[] binary = block(1, 101, 0, 0x00030002, 0, 0x00010009, 0x8A, 0);
        byte[] picoseconds = block(1, 101, 0, 0x00010009, 12, 0x0008000E, 7, 0);
        byte[] simple = block(3, Bytes.frame(5).length, Bytes.frame(5));

        Heard heard = Heard.capture(Bytes.of(
                SECTION,
                RAW_IP,
                binary,
                picoseconds,
                packet(0, 1_000_000, 2),
                packet(1, 2560, 3),
                packet(2, 1_000_000_000, 4),
                simple));

        assertThat(heard.deleted()).containsExactly(2, 3, 4, 5);
        assertThat(heard.times).containsExactly(0.0, 0.0, 1.5, 6.001, 6.001);
    }

    @Test
    void aBadPacketInAGoodBlockLosesOnlyItself() throws IOException {
        Heard heard = Heard.capture(Bytes.of(
                SECTION,
                RAW_IP,
                packet(0, 0, 2),
                packet(9, 0, 3),
                Bytes.patched(packet(0, 0, 4), 20, 9999),
                block(6, 0),
                block(3),
                packet(0, 0, 5)));

        assertThat(heard.deleted()).containsExactly(2, 5);
        assertThat(heard.dropped).containsOnly(entry("damaged record", 4L));
        assertThat(heard.warnings)
                .containsExactly("test: record 2: damaged record dropped: its interface 9 has not been described");
    }

    @Test
    void anImpossibleBlockEndsTheCaptureWithAWarning() throws IOException {
        byte[] tooManyInterfaces = Bytes.of(Collections.nCopies(1024, RAW_IP).toArray());
        for (byte[] bad : List.of(
                Bytes.of(5, 8),
                Bytes.of(5, 14),
                Bytes.of(5, 12, 16),
                Bytes.of(5, -4),
                block(0x0A0D0D0A, 7),
                block(1),
                tooManyInterfaces)) {
            Heard heard = Heard.capture(Bytes.of(SECTION, RAW_IP, packet(0, 0, 2), bad, packet(0, 0, 3)));

            assertThat(heard.deleted()).containsExactly(2);
            assertThat(heard.warnings).singleElement().asString().startsWith("test: record 2: ");
        }
    }

    private static byte[] packet(int source, int ticks, int deleted) {
        byte[] frame = Bytes.frame(deleted);
        return block(6, source, 0, ticks, frame.length, frame.length, frame);
    }

    private static byte[] block(int type, Object... fields) {
        byte[] body = Bytes.of(fields);
        return Bytes.of(type, body.length + 12, body, body.length + 12);
    }
}

package ac.motion.net.internal.packet;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.net.WireFixtures;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksumTest {
    private static final PacketRoute FROM_CLIENT = new PacketRoute(1, 9000, Origin.CLIENT);

    @Test
    void bytesLeftOverAreAddedFromTheTop() {
        assertThat(Hash.of(new byte[] {9, 1, 2, 3, 4, 5, 6, 7}, 1, 7)).isEqualTo(0x09100901);
    }

    @Test
    void aSeedGivesTheKnownKeys() {
        KeyStream keys = new KeyStream(0x12345678);

        assertThat(IntStream.of(0, 1, 2, 255, 256, 0).map(keys::key))
                .containsExactly(0xFDD4AFEB, 0x398311D2, 0xC71829A4, 0xDF7CA7E9, 0xA608787A, 0xFDD4AFEB);
    }

    @Test
    void aKeyedPacketHasTheKnownChecksum() {
        byte[] bytes = HexFormat.of().parseHex("""
                03000000 06000000 B0754C73 0500EA03 48000100  01000000 01000003 01004800 00000300
                B1F70000 01000000 53F70000 2400B4A9 0000C042 0000C042 3D0AA041
                0000803F 00000000 00000000 00000000 01000000 00000000 01000000""".replaceAll("\\s", ""));
        Packet packet = Packet.parse(bytes, 0, bytes.length);
        int key = new KeyStream(0x9ABCDEF0).key(1);

        assertThat(key).isEqualTo(0x0798FD16);
        assertThat(packet.checksumUnder(0)).isEqualTo(0xBEDC7133 + 0xB3E8F96B);
        assertThat(packet.checksumUnder(key)).isEqualTo(packet.checksum());
    }

    @ParameterizedTest
    @CsvSource({
        "plaza.pcap, 1072, 0",
        "retail-academy.pcap, 7138, 1390",
        "retail-dungeon.pcap, 146, 4229",
        "ace-idle.pcap, 34, 598"
    })
    void everyCapturedChecksumIsGoodOrCannotBeVerified(String name, int good, int unverifiable) throws IOException {
        ChecksumVerifier verifier = new ChecksumVerifier();
        List<ChecksumVerifier.Verdict> verdicts = new ArrayList<>();
        for (WireFixtures.Sent sent : WireFixtures.datagrams(name)) {
            InetSocketAddress server = sent.isFromServer() ? sent.source() : sent.destination();
            PacketRoute route = new PacketRoute(
                    server.getAddress(), server.getPort(), sent.isFromServer() ? Origin.SERVER : Origin.CLIENT);
            verdicts.add(verifier.verify(Packet.parse(sent.bytes(), 0, sent.bytes().length), route));
        }

        assertThat(verdicts).hasSize(good + unverifiable);
        assertThat(Collections.frequency(verdicts, ChecksumVerifier.Verdict.GOOD))
                .isEqualTo(good);
        assertThat(Collections.frequency(verdicts, ChecksumVerifier.Verdict.UNVERIFIABLE))
                .isEqualTo(unverifiable);
    }

    @Test
    void writtenPacketsVerifyUnderTheirSeedUntilABitChanges() {
        ByteBuffer handshake = ByteBuffer.allocate(52)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(4, 0x40000)
                .putInt(16, 32)
                .putInt(44, 77);
        ChecksumVerifier verifier = new ChecksumVerifier();
        verifier.verify(Packet.parse(handshake.array(), 0, 52), new PacketRoute(1, 9000, Origin.SERVER));
        PacketEncoder encoder = new PacketEncoder(5, 77);
        encoder.add(new byte[448 * 3000 + 3], true);

        for (byte[] bytes : encoder.flush()) {
            assertThat(verifier.verify(Packet.parse(bytes, 0, bytes.length), FROM_CLIENT))
                    .isEqualTo(ChecksumVerifier.Verdict.GOOD);
            bytes[bytes.length - 1] ^= 1;
            assertThat(verifier.verify(Packet.parse(bytes, 0, bytes.length), FROM_CLIENT))
                    .isEqualTo(ChecksumVerifier.Verdict.BAD);
            bytes[3] = 0x70;
            assertThat(verifier.verify(Packet.parse(bytes, 0, bytes.length), FROM_CLIENT))
                    .isEqualTo(ChecksumVerifier.Verdict.UNVERIFIABLE);
        }
    }
}

package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.space.Position;
import ac.motion.api.spi.Decoder;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UdpTransportTest {
    private static final byte[] HEAD = Bytes.of(0xF747);

    @Test
    void onlyANumberThatWasSeenIsADuplicate() {
        byte[] lateRetransmission = Bytes.patched(Bytes.deletion(3), 4, 0x7);
        byte[] bareAck = Bytes.packet(4, 0x4000, 11, Bytes.of(1));

        Heard heard = Heard.datagrams(
                Bytes.deletion(2),
                Bytes.deletion(4),
                bareAck,
                lateRetransmission,
                Bytes.deletion(3),
                Bytes.deletion(2));

        assertThat(heard.deleted()).containsExactly(2, 4, 3);
        assertThat(heard.dropped).isEmpty();
    }

    @Test
    void theLast4096NumbersAreRememberedAcrossTheWrap() {
        assertThat(deletions(10, 4105, 10, 4106, 10, 11)).containsExactly(10, 4105, 4106, 10, 11);
        assertThat(deletions(-2, 1, -2, -1, 1)).containsExactly(-2, 1, -1);
        assertThat(deletions(5, 5 + Integer.MIN_VALUE, 5, 4000, 4101)).hasSize(5);
    }

    @Test
    void connectionsAreToldApartBySourceSenderAndIteration() {
        byte[] packet = Bytes.deletion(2);
        Heard heard = new Heard();
        Decoder decoder = new UdpTransport().open(heard);

        for (int round = 0; round < 2; round++) {
            decoder.decode(ByteBuffer.wrap(packet), Bytes.SERVER);
            decoder.decode(ByteBuffer.wrap(packet), new InetSocketAddress("203.0.113.11", 9001));
            decoder.decode(ByteBuffer.wrap(packet), new InetSocketAddress("203.0.113.10", 9003));
            decoder.decode(ByteBuffer.wrap(Bytes.patched(packet, 12, Bytes.u16(12))), Bytes.SERVER);
            decoder.decode(ByteBuffer.wrap(Bytes.patched(packet, 18, Bytes.u16(2))), Bytes.SERVER);
        }

        assertThat(heard.events).hasSize(5);
    }

    @Test
    void anEmulatorsPlayersEachHaveAConnection() {
        GameMessage report =
                new MessageEncoder().encode(PositionReport.of(1, Position.of(0xA9B40019, 84, 7, 20, 0), true));
        byte[] datagram = new PacketWriter(5, 1).wrap(List.of(report)).get(0);
        PlayerConnection first = new PlayerConnection(1);
        Heard heard = new Heard();
        Decoder decoder = new UdpTransport().open(heard);

        for (PlayerConnection source : List.of(first, new PlayerConnection(2), first, new PlayerConnection(1))) {
            decoder.decode(ByteBuffer.wrap(datagram), source);
        }

        assertThat(heard.events).extracting(MotionEvent::id).containsExactly(1, 2, 1);
        decoder.decode(ByteBuffer.allocate(3), first);
        assertThat(heard.warnings).singleElement().asString().startsWith("from player 0x00000001: ");
    }

    @Test
    void aNewHandshakeStartsItsConnectionAfreshButARepeatDoesNot() {
        byte[] other = Bytes.patched(Bytes.deletion(9), 12, Bytes.u16(12));

        Heard heard = Heard.datagrams(
                Bytes.connectRequest(11, 1),
                Bytes.deletion(2),
                other,
                Bytes.packet(3, Bytes.fragment(7, 2, 0, HEAD)),
                Bytes.connectRequest(11, 1),
                Bytes.deletion(2),
                Bytes.connectRequest(11, 2),
                Bytes.deletion(2),
                other,
                Bytes.packet(3, Bytes.fragment(7, 2, 1, Bytes.of(77, 0))));

        assertThat(heard.deleted()).containsExactly(2, 9, 2);
        assertThat(heard.dropped).containsOnly(entry("unfinished message", 2L));
    }

    @Test
    void partsJoinInAnyOrderAndByAll64BitsOfTheId() {
        byte[] laterStamp = Bytes.patched(Bytes.fragment(7, 3, 1, Bytes.of(99)), 4, Bytes.u16(1));

        Heard heard = Heard.datagrams(
                Bytes.packet(
                        2, Bytes.fragment(7, 3, 2, Bytes.of(0)), laterStamp, Bytes.fragment(8, 1, 0, Bytes.delete(8))),
                Bytes.packet(3, Bytes.fragment(7, 2, 1, Bytes.of(98)), Bytes.fragment(7, 3, 1, Bytes.of(7))),
                Bytes.packet(4, Bytes.fragment(7, 3, 1, Bytes.of(97)), Bytes.fragment(7, 3, 0, HEAD)));

        assertThat(heard.deleted()).containsExactly(8, 7);
        assertThat(heard.dropped).containsOnly(entry("malformed fragment", 1L), entry("unfinished message", 1L));
    }

    @Test
    void aBadFragmentLosesOnlyTheRestOfItsPacket() {
        byte[] good = Bytes.fragment(1, 1, 0, Bytes.delete(1));
        for (byte[] bad : List.of(
                Bytes.patched(good, 10, Bytes.u16(15)),
                Bytes.patched(good, 10, Bytes.u16(900)),
                Bytes.patched(good, 12, Bytes.u16(1)),
                Bytes.patched(good, 8, Bytes.u16(0)))) {
            Heard heard = Heard.datagrams(Bytes.packet(2, good, bad, good), Bytes.deletion(3));

            assertThat(heard.deleted()).containsExactly(1, 3);
            assertThat(heard.dropped).containsOnly(entry("malformed fragment", 1L));
        }
    }

    @Test
    void everyOptionalHeaderIsSteppedOver() {
        byte[] headers =
                Bytes.of(new byte[8 + 16 + 32], 2, 7, 8, 1, 9, new byte[4 + 8 + 32 + 8 + 8 + 8 + 8 + 8 + 4 + 8 + 6]);

        Heard heard = Heard.datagrams(
                Bytes.packet(2, 0x0F7EFF07, 11, Bytes.of(headers, Bytes.fragment(1, 1, 0, Bytes.delete(1)))));

        assertThat(heard.deleted()).containsExactly(1);
        assertThat(heard.dropped).isEmpty();
    }

    @Test
    void aMalformedPacketIsDropped() {
        byte[] good = Bytes.deletion(2);

        Heard heard = Heard.datagrams(
                new byte[19],
                Arrays.copyOf(good, good.length - 1),
                Bytes.patched(good, 4, 0x16),
                Bytes.packet(2, 0x1006, 11, Bytes.of(-1)),
                Bytes.packet(2, 0x1006, 11, new byte[3]),
                good);

        assertThat(heard.deleted()).containsExactly(2);
        assertThat(heard.dropped).containsOnly(entry("malformed packet", 5L));
    }

    @Test
    void nothingOfALoginIsEverReported() {
        byte[] secret = "account hunter2 account hunter2".getBytes(StandardCharsets.US_ASCII);
        byte[] login = Bytes.packet(0, 0x10004, 0, secret);
        byte[] characterList = Bytes.packet(2, Bytes.fragment(1, 1, 0, Bytes.of(0xF658, secret)));

        Heard heard = Heard.datagrams(login, Arrays.copyOf(login, 40), characterList);

        assertThat(heard.events).isEmpty();
        assertThat(heard.warnings).containsExactly("a packet claims 31 bytes, but has 20");
    }

    @Test
    void theOldestUnfinishedMessageGivesWay() {
        List<byte[]> datagrams = new ArrayList<>();
        for (int id = 1; id <= 1025; id++) {
            datagrams.add(Bytes.packet(id, Bytes.fragment(id, 2, 1, Bytes.of(id, 0))));
        }
        datagrams.add(Bytes.packet(2000, Bytes.fragment(2, 2, 0, HEAD), Bytes.fragment(1, 2, 0, HEAD)));

        Heard heard = Heard.from(new UdpTransport(), null, datagrams);

        assertThat(heard.deleted()).containsExactly(2);
        assertThat(heard.warnings.get(0))
                .isEqualTo("a message had only 1 of its 2 parts when newer ones needed its room");
    }

    @Test
    void unfinishedBytesAreBounded() {
        Heard heard = new Heard();
        Decoder decoder = new UdpTransport().open(heard);

        for (int id = 1; id <= 140; id++) {
            decoder.decode(ByteBuffer.wrap(Bytes.packet(id, Bytes.fragment(id, 2, 0, new byte[60_000]))), null);
        }

        assertThat(heard.dropped).containsOnly(entry("unfinished message", 1L));
    }

    @Test
    void aMessageOrDatagramOverTheLimitIsRefused() {
        List<byte[]> datagrams =
                new ArrayList<>(List.of(new byte[65_528], Bytes.packet(2, Bytes.fragment(1, 65_535, 0, HEAD))));
        for (int part = 0; part < 18; part++) {
            datagrams.add(Bytes.packet(3 + part, Bytes.fragment(2, 18, part, Arrays.copyOf(HEAD, 60_000))));
        }

        Heard heard = Heard.from(new UdpTransport(), null, datagrams);

        assertThat(heard.events).isEmpty();
        assertThat(heard.dropped).containsOnly(entry("over a limit", 3L));
    }

    @Test
    void theIdlestConnectionIsForgottenPastTheLimit() {
        List<byte[]> datagrams = new ArrayList<>();
        for (int sender = 0; sender <= 8192; sender++) {
            datagrams.add(Bytes.patched(Bytes.deletion(2), 12, Bytes.u16(sender)));
        }
        datagrams.addAll(List.of(datagrams.get(1), datagrams.get(0)));

        Heard heard = Heard.from(new UdpTransport(), null, datagrams);

        assertThat(heard.events).hasSize(8194);
    }

    private static List<Integer> deletions(int... sequences) {
        return Heard.datagrams(IntStream.of(sequences).mapToObj(Bytes::deletion).toArray(byte[][]::new))
                .deleted();
    }
}

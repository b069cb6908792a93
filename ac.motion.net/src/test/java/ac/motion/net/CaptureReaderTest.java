package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import ac.motion.api.event.Input;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MovementUpdate;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Errors, the choice of traffic, and the clock. */
class CaptureReaderTest {
    private static final InetSocketAddress SECOND_CLIENT = new InetSocketAddress("192.0.2.2", 50000);
    private static final int YEARS = 100_000_000;

    @TempDir
    Path folder;

    @Test
    void aUselessFileGetsOneLineWithItsNameAndTheCause() throws IOException {
        byte[] text = "{\"t\":0,\"type\":\"end\"}\n".getBytes(StandardCharsets.UTF_8);
        InetSocketAddress dns = new InetSocketAddress("203.0.113.53", 53);

        assertRefused(folder.resolve("absent"), "there is no such file");
        assertRefused(folder, "it is a folder, not a capture");
        assertRefused(file(new byte[0]), "the file is empty");
        assertRefused(file(text), "it is not a capture: it starts like none of pcap, pcapng, gzip and zip");
        assertRefused(file(Bytes.gzip(text)), "it holds no capture that can be read");
        assertRefused(file(Bytes.zip("notes", text)), "it holds no capture that can be read");
        assertRefused(
                file(Arrays.copyOf(Bytes.pcap(), 10)), "it holds no capture that can be read (the file is cut short)");
        assertRefused(
                file(Bytes.pcap(Bytes.record(0, Bytes.frame(Bytes.CLIENT, dns, text)))),
                "it has no Asheron's Call packets in its 1 record");
        assertRefused(
                file(Bytes.patched(Bytes.pcapOf(2, 3), 20, 105)),
                "it has no Asheron's Call packets in its 2 records (record 1: unknown link type dropped: link type 105 is not supported)");
        assertThat(CaptureReader.isCapture(text)).isFalse();
        assertThat(CaptureReader.isCapture(new byte[0])).isFalse();
    }

    @Test
    void withNoPlayerCreateThereIsNoLocalPlayer() throws IOException {
        Heard heard = Heard.capture(WireFixtures.file("retail-dungeon.pcap"));

        assertThat(heard.all(LocalPlayer.class)).isEmpty();
        assertThat(heard.all(Input.class)).hasSize(573).allMatch(input -> input.id() == 0x500BA598);
    }

    @Test
    void aDuplicateIsCountedWithoutAWarning() throws IOException {
        Heard heard = Heard.capture(Bytes.pcapOf(2, 3, 2));

        assertThat(heard.dropped).containsOnly(entry("duplicate packet", 1L));
        assertThat(heard.warnings).isEmpty();
    }

    @Test
    void theFirstClientIsReadAndAWarningNamesTheOthers() throws IOException {
        Heard heard = Heard.capture(twoClients());

        assertThat(heard.deleted()).containsExactly(2, 5);
        assertThat(heard.dropped).containsOnly(entry("another client", 2L));
        assertThat(heard.warnings)
                .containsExactly(
                        "test: record 2: the client 192.0.2.2:50000 is left out; only 192.0.2.1:12345 is read");
    }

    @Test
    void aClientCanBeChosen() throws IOException {
        for (int port : new int[] {50000, 0}) {
            Heard heard = Heard.capture(
                    CaptureReader.builder().client(new InetSocketAddress("192.0.2.2", port)), twoClients());

            assertThat(heard.deleted()).containsExactly(3, 4);
            assertThat(heard.warnings).isEmpty();
        }
        assertThatThrownBy(() -> Heard.capture(
                        CaptureReader.builder().client(new InetSocketAddress("192.0.2.9", 0)), twoClients()))
                .hasMessage(
                        "test: it has no Asheron's Call packets of the client 192.0.2.9 in its 4 records (record 1: there is a client 192.0.2.1:12345)");
    }

    @Test
    void aLauncherThatOnlyKnocksIsNotTheFirstClient() throws IOException {
        byte[] knock = Bytes.frame(SECOND_CLIENT, Bytes.SERVER, Bytes.packet(0, 0x10000, 0, new byte[30]));

        assertThat(Heard.capture(Bytes.pcap(Bytes.record(0, knock), Bytes.record(1, Bytes.frame(2))))
                        .deleted())
                .containsExactly(2);
    }

    @Test
    void aServerOnAnyPortIsKnownByWhatItSendsOrByTheUsersWord() throws IOException {
        InetSocketAddress emulator = new InetSocketAddress("203.0.113.20", 30001);
        byte[] capture = Bytes.pcap(
                Bytes.record(0, Bytes.frame(emulator, SECOND_CLIENT, Bytes.deletion(2))),
                Bytes.record(1, Bytes.frame(SECOND_CLIENT, emulator, Bytes.deletion(3))),
                Bytes.record(2, Bytes.frame(4)));

        assertThat(Heard.capture(capture).deleted()).containsExactly(2);
        assertThat(Heard.capture(CaptureReader.builder().serverPort(9000), capture)
                        .deleted())
                .containsExactly(4);
        assertThat(Heard.capture(CaptureReader.builder().serverPort(50000), capture)
                        .deleted())
                .containsExactly(3);
    }

    @Test
    void theNumberingReachesTheMessages() throws IOException {
        byte[] message = Bytes.hex("4CF70000 01000050 0100 0500 0200 00 00  00 00 3D00  02000000 5001 0000");
        byte[] capture = Bytes.pcap(Bytes.record(
                0, Bytes.frame(Bytes.SERVER, Bytes.CLIENT, Bytes.packet(2, Bytes.fragment(1, 1, 0, message)))));

        Heard heard = Heard.capture(CaptureReader.builder().numbering(CommandNumbering.CLIENT_2013), capture);

        assertThat(heard.all(MovementUpdate.class).get(0).movement().state().forward())
                .hasToString("LifestoneRecall");
    }

    @Test
    void pausesAreKeptAndSlightDisorderIsClamped() throws IOException {
        assertThat(timesOf(1000, 1020, 1019, 1021, 4000)).containsExactly(0.0, 20.0, 20.0, 21.0, 3000.0);
    }

    @Test
    void aWildTimestampCostsNoTimeAndShiftsNothing() throws IOException {
        for (int wild : new int[] {YEARS, -1, 0, 1600, 900}) {
            assertThat(timesOf(1000, 1001, wild, 1003, 1004)).containsExactly(0.0, 1.0, 1.0, 3.0, 4.0);
        }
        assertThat(timesOf(1000, 1001, YEARS)).containsExactly(0.0, 1.0, 1.0);
        assertThat(timesOf(YEARS, 1001, 1002)).containsExactly(0.0, 0.0, 1.0);
        assertThat(timesOf(0, YEARS, YEARS + 1)).containsExactly(0.0, 0.0, 1.0);
    }

    @Test
    void timeGoesOnWhereTheClockWasSetBack() throws IOException {
        assertThat(timesOf(5000, 5001, 1401, 1402, 1404)).containsExactly(0.0, 1.0, 1.0, 2.0, 4.0);
    }

    @Test
    void thereIsNoEventBeforeTheFirstOrAfterTheLast() throws IOException {
        CaptureReader reader = CaptureReader.builder().open(file(Bytes.pcapOf(2, 3)));

        assertThatThrownBy(reader::event).isInstanceOf(IllegalStateException.class);
        assertThat(reader.next()).isTrue();
        reader.close();
        assertThat(reader.next()).isFalse();
        assertThatThrownBy(reader::time).isInstanceOf(IllegalStateException.class);
    }

    private static List<Double> timesOf(int... seconds) throws IOException {
        byte[][] records = IntStream.range(0, seconds.length)
                .mapToObj(i -> Bytes.record(seconds[i], Bytes.frame(2 + i)))
                .toArray(byte[][]::new);
        return Heard.capture(Bytes.pcap(records)).times.subList(1, 1 + seconds.length);
    }

    private static byte[] twoClients() {
        return Bytes.pcap(
                Bytes.record(0, Bytes.frame(2)),
                Bytes.record(1, Bytes.frame(Bytes.SERVER, SECOND_CLIENT, Bytes.deletion(3))),
                Bytes.record(2, Bytes.frame(Bytes.SERVER, SECOND_CLIENT, Bytes.deletion(4))),
                Bytes.record(3, Bytes.frame(5)));
    }

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("file"), content);
    }

    private static void assertRefused(Path file, String cause) {
        List<String> warnings = new ArrayList<>();
        assertThatThrownBy(
                        () -> CaptureReader.builder().onWarning(warnings::add).open(file))
                .isInstanceOf(CaptureException.class)
                .hasMessage(file + ": " + cause);
        assertThat(warnings).isEmpty();
    }
}

package ac.motion.net;

import static ac.motion.net.Bytes.CLIENT;
import static ac.motion.net.Bytes.SERVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import ac.motion.api.event.Clear;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A client that logs in again takes a new port. So does a second client on the same machine. */
class SecondLoginTest {
    private static final InetSocketAddress NEW_PORT = new InetSocketAddress(CLIENT.getAddress(), 50001);
    private static final InetSocketAddress THIRD_PORT = new InetSocketAddress(CLIENT.getAddress(), 50002);

    @Test
    void aLoginFromANewPortIsReadIntoAnEmptyWorld() throws IOException {
        Heard heard = Heard.capture(twoLogins());

        assertThat(heard.events)
                .map(event -> event.getClass().getSimpleName())
                .containsExactly("Observe", "Remove", "Clear", "Remove", "Remove");
        assertThat(heard.deleted()).containsExactly(2, 2, 4);
        assertThat(heard.times).endsWith(4.0, 4.0, 6.0);
        assertThat(heard.warnings).noneMatch(warning -> warning.contains("left out"));
    }

    @Test
    void theServersAnswerIsEnoughAndAPortMayComeBack() throws IOException {
        Heard heard = Heard.capture(Bytes.pcap(
                deletion(0, CLIENT, 2),
                answer(1, NEW_PORT),
                deletion(2, NEW_PORT, 3),
                answer(30, CLIENT),
                deletion(31, CLIENT, 4)));

        assertThat(heard.deleted()).containsExactly(2, 3, 4);
        assertThat(heard.all(Clear.class)).hasSize(2);
    }

    @Test
    void aSecondClientOnTheSameMachineIsStillLeftOut() throws IOException {
        Heard heard = Heard.capture(Bytes.pcap(
                deletion(0, CLIENT, 2),
                ack(0, CLIENT),
                login(1, NEW_PORT),
                deletion(1, NEW_PORT, 7),
                ack(3, CLIENT),
                deletion(4, CLIENT, 3),
                answer(60, NEW_PORT),
                deletion(61, NEW_PORT, 8)));

        assertThat(heard.deleted()).containsExactly(2, 3);
        assertThat(heard.dropped).containsOnly(entry("another client", 4L));
    }

    @Test
    void inACaptureOfTheServersHalfTheFirstClientLivesWhileItIsSentTo() throws IOException {
        Heard heard = Heard.capture(Bytes.pcap(
                deletion(0, CLIENT, 2), answer(1, NEW_PORT), deletion(2, NEW_PORT, 7), deletion(3, CLIENT, 3)));

        assertThat(heard.deleted()).containsExactly(2, 3);
    }

    @Test
    void aLaunchersKnockClearsNothingAndHidesNoLogin() throws IOException {
        byte[] knocked = Bytes.pcap(deletion(0, CLIENT, 2), login(20, NEW_PORT));

        assertThat(Heard.capture(knocked).all(Clear.class)).isEmpty();
        assertThat(Heard.capture(Bytes.of(knocked, login(21, THIRD_PORT), deletion(22, THIRD_PORT, 3)))
                        .deleted())
                .containsExactly(2, 3);
    }

    @Test
    void aChosenPortIsKept() throws IOException {
        assertThat(Heard.capture(CaptureReader.builder().client(CLIENT), twoLogins())
                        .deleted())
                .containsExactly(2, 3);
    }

    @Test
    void aCutThatIsSeenAheadLosesNothingBeforeIt() throws IOException {
        byte[] whole = twoLogins();

        Heard heard = Heard.capture(Arrays.copyOf(whole, whole.length - 5));

        assertThat(heard.deleted()).containsExactly(2, 2);
        assertThat(heard.warnings).contains("test: record 7: the file is cut short");
    }

    /** The server goes on sending to the old port for a while, as it does after a crash. */
    private static byte[] twoLogins() {
        return Bytes.pcap(
                deletion(0, CLIENT, 2),
                ack(1, CLIENT),
                login(2, NEW_PORT),
                answer(3, NEW_PORT),
                deletion(4, NEW_PORT, 2),
                deletion(5, CLIENT, 3),
                deletion(6, NEW_PORT, 4));
    }

    private static byte[] login(int seconds, InetSocketAddress client) {
        return Bytes.record(seconds, Bytes.frame(client, SERVER, Bytes.packet(0, 0x10000, 0, new byte[30])));
    }

    private static byte[] answer(int seconds, InetSocketAddress client) {
        return Bytes.record(seconds, Bytes.frame(SERVER, client, Bytes.connectRequest(11, seconds)));
    }

    private static byte[] ack(int seconds, InetSocketAddress client) {
        return Bytes.record(seconds, Bytes.frame(client, SERVER, Bytes.packet(0, 0x4000, 5, new byte[4])));
    }

    private static byte[] deletion(int seconds, InetSocketAddress client, int id) {
        return Bytes.record(seconds, Bytes.frame(SERVER, client, Bytes.deletion(id)));
    }
}

package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.event.Clear;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Observe;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.spi.Decoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every fixture decodes to the values that an independent decoder found in it. */
class ExpectedEventsTest {
    private static final int PLAZA_PLAYER = 0x50000001;
    private static final int CONTAINER_LINES = 58;

    @ParameterizedTest
    @CsvSource({
        "plaza.pcap,          0x50000001, 1072, 3579, 3129",
        "plaza.pcapng,        0x50000001, 1072, 3579, 3129",
        "retail-academy.pcap, 0x501417CA, 8528, 7978, 2009",
        "retail-dungeon.pcap, 0x500BA598, 4375, 5192, 1432",
        "ace-idle.pcap,       0,           632, 2088,    0"
    })
    void aCaptureGivesEveryExpectedEventAtItsTime(String name, int player, long records, long messages, int positions)
            throws IOException {
        Heard heard = Heard.capture(WireFixtures.file(name));

        assertMatches(heard, expected(name.substring(0, name.indexOf('.'))), player);
        assertThat(heard.all(PositionUpdate.class)).hasSize(positions);
        assertThat(heard.warnings).isEmpty();
        try (CaptureReader reader = CaptureReader.builder().open(WireFixtures.file(name))) {
            while (reader.next()) {
                assertThat(reader.bytesRead()).isPositive();
            }
            assertThat(List.of(reader.records(), reader.packets(), reader.messages(), reader.bytesRead()))
                    .containsExactly(records, records, messages, Files.size(WireFixtures.file(name)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "big-endian-nano.pcap",
                "cooked-v2.pcap",
                "cooked.pcap",
                "cut.pcap",
                "logger.pcap.gz",
                "loopback.pcap",
                "raw-ip.pcap",
                "two-sections.pcapng",
                "vlan-and-noise.pcap"
            })
    void everyWrappingGivesTheStartOfThePlaza(String name) throws IOException {
        Path file = WireFixtures.file("containers/" + name);

        assertThat(CaptureReader.isCapture(Arrays.copyOf(Files.readAllBytes(file), CaptureReader.SNIFF_BYTES)))
                .isTrue();
        assertMatches(Heard.capture(file), expected("plaza").subList(0, CONTAINER_LINES), PLAZA_PLAYER);
    }

    @Test
    void aZipGivesEachCaptureAfreshWithAClearBetween() throws IOException {
        List<MotionEvent> once = Heard.capture(WireFixtures.file("containers/raw-ip.pcap")).events;
        List<MotionEvent> twice = new ArrayList<>(once);
        twice.add(Clear.of());
        twice.addAll(once.subList(1, once.size()));

        Heard heard = Heard.capture(WireFixtures.file("containers/set.zip"));

        assertThat(heard.events).isEqualTo(twice);
        assertThat(heard.times).isSorted().endsWith(2 * heard.times.get(once.size()));
        assertThat(heard.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"plaza.pcap, true", "plaza.pcap, false", "retail-academy.pcap, true", "retail-academy.pcap, false"})
    void theUdpTransportHearsWhatTheCaptureReaderDoes(String name, boolean withSources) throws IOException {
        Heard live = new Heard();
        try (Decoder decoder = new UdpTransport().open(live)) {
            for (WireFixtures.Sent sent : WireFixtures.datagrams(name)) {
                decoder.decode(ByteBuffer.wrap(sent.bytes()), withSources ? sent.source() : null);
            }
        }

        Heard captured = Heard.capture(WireFixtures.file(name));
        assertThat(live.events).isEqualTo(captured.events.subList(1, captured.events.size()));
        assertThat(live.dropped).isEmpty();
    }

    @Test
    void everySingleMessageDecodesAsGiven() throws IOException {
        List<JsonNode> lines = WireFixtures.jsonLines("messages.jsonl");
        assertThat(lines).hasSize(189);
        for (JsonNode line : lines) {
            SocketAddress source = line.get("dir").asText().equals("c2s") ? new PlayerConnection(7) : null;

            Heard heard = Heard.from(
                    new MessageTransport(),
                    source,
                    List.of(Bytes.hex(line.get("hex").asText())));

            assertThat(heard.warnings).as(line.get("name").asText()).isEmpty();
            if (line.has("result")) {
                assertThat(heard.events).hasSize(1);
                ExpectedEvents.assertSkills(
                        heard.events.get(0), ExpectedEvents.intAt(line.get("expect"), "player"), line.get("result"));
            } else {
                assertThat(heard.events)
                        .as(line.get("name").asText())
                        .isEqualTo(ExpectedEvents.of(line.get("expect"), 7));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail-academy.pcap", "retail-dungeon.pcap"})
    void theRetailClientSendsOneLoginCompleteAfterItsLoginAndEachTeleport(String name) throws IOException {
        String steps = Heard.capture(WireFixtures.file(name)).events.stream()
                .filter(event ->
                        event instanceof LocalPlayer || event instanceof PortalEntry || event instanceof LoginComplete)
                .map(event -> event instanceof LoginComplete ? "arrives " : "leaves ")
                .collect(Collectors.joining());

        // A capture may start in portal space.
        assertThat(steps).matches("(leaves )?arrives (leaves arrives )*");
    }

    private static List<JsonNode> expected(String name) throws IOException {
        return WireFixtures.jsonLines(name + ".expected.jsonl");
    }

    private static void assertMatches(Heard heard, List<JsonNode> lines, int player) {
        assertThat(heard.events.get(0)).isEqualTo(Observe.of());
        // The expected files do not list these, which have a test of their own.
        for (int i = heard.events.size() - 1; i >= 0; i--) {
            if (heard.events.get(i) instanceof LoginComplete) {
                heard.events.remove(i);
                heard.times.remove(i);
            }
        }
        int at = 1;
        for (JsonNode line : lines) {
            int first = at;
            for (MotionEvent expected : ExpectedEvents.of(line, player)) {
                assertThat(heard.events.get(at++))
                        .as("record %s", line.get("n").asText())
                        .isEqualTo(expected);
            }
            if (line.has("result")) {
                ExpectedEvents.assertSkills(heard.events.get(at++), player, line.get("result"));
            }
            for (double time : heard.times.subList(first, at)) {
                assertThat(time)
                        .as("record %s", line.get("n").asText())
                        .isEqualTo(Double.parseDouble(line.get("t").asText()));
            }
        }
        assertThat(heard.events).hasSize(at);
    }
}

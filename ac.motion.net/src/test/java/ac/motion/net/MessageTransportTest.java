package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Attach;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageTransportTest {
    /** A retail server sent this: grounded, with only w and z of the rotation. */
    private static final byte[] POSITION = Bytes.hex(
            "48F70000 CA171450 34000000 B6010373 53DCA241 C67619C2 00D7A33B 4D56B63D BEFB7EBF 0100 8800 0000 0000");

    private static final Position HERE = Position.of(0xA9B40019, 84, 7.5f, 20, 0);
    private static final MessageEncoder ENCODER = new MessageEncoder();
    private static final byte[] REPORT =
            ENCODER.encode(PositionReport.of(1, HERE, true)).toBytes(1);

    @Test
    void theTransportsHaveTheirPublishedIds() {
        assertThat(List.of(new MessageTransport().id(), new UdpTransport().id()))
                .containsExactly("ac-message", "ac-udp");
    }

    @Test
    void aRetailMotionIsARunAtTheSpeedSent() {
        Heard heard = Heard.messages(
                Bytes.hex("4CF70000 CA171450 0100 0500 0200 01 00  00 00 3D00  06000000 0700 56BACA3F 0000"));

        MovementUpdate update = heard.all(MovementUpdate.class).get(0);
        assertThat(update.autonomous()).isTrue();
        assertThat(update.movement().state().forward()).isEqualTo(MotionCommand.RUN_FORWARD);
        assertThat(update.movement().state().forwardSpeed()).isCloseTo(1.5838f, within(1e-4f));
    }

    @Test
    void index0x153IsLifestoneRecall() {
        byte[] message = Bytes.hex("4CF70000 01000050 0100 0500 0200 00 00  00 00 3D00  80000000 5301 0100 0000803F");

        assertThat(actionOf(Heard.messages(message))).hasToString("LifestoneRecall");
        assertThat(actionOf(Heard.from(new MessageTransport(CommandNumbering.CLIENT_2013), null, List.of(message))))
                .isEqualTo(MotionCommand.ofIndex(0x156));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 20, 24, 28, 32})
    void aPositionWithANanIsDroppedWholeAndTheNextIsRead(int offset) {
        for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, 1e30f}) {
            Heard heard = Heard.messages(Bytes.patched(POSITION, offset, bad), POSITION);

            assertThat(heard.events).isEqualTo(Heard.messages(POSITION).events).hasSize(1);
            assertThat(heard.dropped).containsOnly(entry("impossible value", 1L));
            assertThat(heard.warnings).singleElement().asString().startsWith("message 0xF748: the ");
        }
    }

    @Test
    void anOrderWithANanIsStillAnEventButUnsound() {
        byte[] order = ENCODER.encode(MovementUpdate.builder(1, Movement.moveTo(HERE))
                        .stamps(Stamps.NONE.with(Stamp.MOVEMENT, 1))
                        .build())
                .toBytes(0);

        Heard heard = Heard.messages(order, Bytes.patched(order, 24, Float.NaN), Bytes.patched(order, 52, Float.NaN));

        List<Movement> orders = heard.all(MovementUpdate.class).stream()
                .map(MovementUpdate::movement)
                .toList();
        assertThat(orders).extracting(Movement::isSound).containsExactly(true, false, false);
        assertThat(orders).extracting(Movement::destination).containsExactly(HERE, null, HERE);
    }

    @Test
    void aCreationNeedsAPossiblePositionOnlyIfItEntersTheWorldThere() {
        byte[] loose = ENCODER.encode(Spawn.builder(1).position(HERE).build()).toBytes(0);
        byte[] held = ENCODER.encode(Spawn.builder(2).position(HERE).parent(1).build())
                .toBytes(0);

        Heard heard =
                Heard.messages(Bytes.patched(loose, 36, 0f), Bytes.patched(held, 36, 0f), Bytes.patched(loose, 20, 0));

        assertThat(heard.dropped).containsOnly(entry("impossible value", 1L));
        assertThat(heard.all(Spawn.class))
                .allMatch(spawn -> spawn.position() == null)
                .extracting(Spawn::id)
                .containsExactly(2, 1);
    }

    @Test
    void aCutMessageGivesNoEventsButOnlyPaddingMayBeMissing() throws IOException {
        Map<String, byte[]> kinds = new HashMap<>();
        WireFixtures.shortMessages("plaza.pcap")
                .forEach(message -> kinds.put(message[0] + " " + message[1] + " " + message.length, message));
        byte[] player = Bytes.of(0xF746, 7);
        for (byte[] whole : kinds.values()) {
            Heard uncut = Heard.messages(player, whole);
            for (int length = 0; uncut.events.size() > 1 && length < whole.length; length++) {
                Heard cut = Heard.messages(player, Arrays.copyOf(whole, length));

                if (length < whole.length - 3 || !cut.events.equals(uncut.events)) {
                    assertThat(cut.events).containsExactly(LocalPlayer.of(7));
                    assertThat(cut.dropped).containsOnly(entry("malformed message", 1L));
                }
            }
        }
    }

    @Test
    void aCountIsCheckedBeforeAnythingIsAllocatedForIt() {
        byte[] parent = ENCODER.encode(Spawn.builder(1)
                        .children(List.of(Attach.of(2, 1, 0, 0)))
                        .build())
                .toBytes(0);

        Heard heard = Heard.messages(Bytes.patched(parent, 20, -1), Bytes.of(0xF7B0, 1, 1, 0x2C4, Integer.MAX_VALUE));

        assertThat(heard.dropped).containsOnly(entry("malformed message", 2L));
        assertThat(heard.warnings.get(0))
                .isEqualTo("message 0xF745: it needs 34359738360 bytes at offset 24, but has 48");
    }

    @Test
    void aMessageOverTheLimitIsRefused() {
        Heard heard =
                Heard.messages(Arrays.copyOf(Bytes.delete(1), 1 << 20), Arrays.copyOf(Bytes.delete(2), (1 << 20) + 1));

        assertThat(heard.deleted()).containsExactly(1);
        assertThat(heard.dropped).containsOnly(entry("over a limit", 1L));
    }

    @Test
    void aClientsMessagesBelongToThePlayerThatTheServerNamed() {
        Heard heard = Heard.messages(REPORT, Bytes.of(0xF7B0, 5, 1, 0x1234), REPORT, Bytes.of(0xF746, 6), REPORT);

        assertThat(heard.dropped).containsOnly(entry("unknown player", 1L));
        assertThat(heard.all(PositionReport.class))
                .extracting(PositionReport::id)
                .containsExactly(5, 6);
        assertThat(heard.all(LocalPlayer.class)).containsExactly(LocalPlayer.of(6));
    }

    @Test
    void aPlayersConnectionSpeaksOnlyForThatPlayer() {
        Heard heard = Heard.from(
                new MessageTransport(),
                new PlayerConnection(9),
                List.of(Bytes.of(0xF746, 6), POSITION, Bytes.delete(3), REPORT));

        assertThat(heard.events)
                .singleElement()
                .isInstanceOf(PositionReport.class)
                .extracting(MotionEvent::id)
                .isEqualTo(9);
    }

    @Test
    void anyBufferIsReadFromItsPositionAndLeftAsItWas() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(POSITION.length + 3)
                .put(3, POSITION)
                .position(3)
                .asReadOnlyBuffer();
        Heard heard = new Heard();

        new MessageTransport().open(heard).decode(buffer, null);

        assertThat(heard.events).isEqualTo(Heard.messages(POSITION).events);
        assertThat(buffer.position()).isEqualTo(3);
    }

    private static MotionCommand actionOf(Heard heard) {
        return heard.all(MovementUpdate.class)
                .get(0)
                .movement()
                .state()
                .actions()
                .get(0)
                .command();
    }
}

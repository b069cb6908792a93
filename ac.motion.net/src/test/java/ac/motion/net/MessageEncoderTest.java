package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import ac.motion.api.body.Trait;
import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Clear;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Observe;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageEncoderTest {
    private static final Set<Integer> BYTE_EXACT =
            Set.of(0xF748, 0xF74C, 0xF619, 0xF74E, 0xF74B, 0xF749, 0xF74A, 0xF746);
    private static final Set<Integer> REPORTS = Set.of(0xF61C, 0xF753, 0xF61B);
    private static final Position HERE = Position.of(0xA9B40019, 84, 7.5f, 20, 0);
    private static final Stamps FIRST =
            Stamps.NONE.with(Stamp.MOVEMENT, 1).with(Stamp.SERVER_CONTROL, 0).with(Stamp.INSTANCE, 0);

    private final MessageEncoder encoder = new MessageEncoder();

    @ParameterizedTest
    @CsvSource({"plaza.pcap, 3528", "retail-academy.pcap, 5391", "retail-dungeon.pcap, 3426"})
    void capturedMessagesEncodeBackToTheirBytes(String name, int atLeast) throws IOException {
        int compared = 0;
        for (byte[] captured : WireFixtures.shortMessages(name)) {
            ByteBuffer fields = ByteBuffer.wrap(captured).order(ByteOrder.LITTLE_ENDIAN);
            boolean isReport = fields.getInt(0) == 0xF7B1 && REPORTS.contains(fields.getInt(8));
            if (isReport || BYTE_EXACT.contains(fields.getInt(0))) {
                List<MotionEvent> events = decode(captured, isReport);
                GameMessage message = events.size() == 2
                        ? encoder.encode((PositionUpdate) events.get(0), (MovementUpdate) events.get(1))
                        : encoder.encode(events.get(0));

                assertThat(message.toBytes(fields.getInt(4))).as("%s", events).isEqualTo(captured);
                compared++;
            }
        }
        assertThat(compared).isGreaterThanOrEqualTo(atLeast);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plaza.pcap", "retail-academy.pcap", "retail-dungeon.pcap"})
    void everyEventOfACaptureSurvivesMessagesAndPackets(String name) throws IOException {
        List<MotionEvent> events = new ArrayList<>(Heard.capture(WireFixtures.file(name)).events);
        events.removeIf(event -> event instanceof Observe || event instanceof Skills);
        events.add(
                0,
                LocalPlayer.of(events.stream()
                        .filter(Input.class::isInstance)
                        .findFirst()
                        .orElseThrow()
                        .id()));

        List<byte[]> datagrams = new PacketWriter(11, 1)
                .wrap(events.stream().map(encoder::encode).toList());

        assertThat(Heard.from(new UdpTransport(), null, datagrams).events).isEqualTo(events);
    }

    @Test
    void everyOptionalFieldSurvives() throws IOException {
        for (JsonNode line : WireFixtures.jsonLines("messages.jsonl")) {
            boolean isReport = line.get("dir").asText().equals("c2s");
            // One made-up report holds HoldRun as an action, which is no emote and so is not sent.
            if (line.at("/expect/state/actions/0/command").asText().equals("HoldRun") && isReport) {
                ((ArrayNode) line.at("/expect/state/actions")).remove(0);
            }
            for (MotionEvent event : ExpectedEvents.of(line.get("expect"), 7)) {
                assertThat(decode(encoder.encode(event).toBytes(1), isReport))
                        .as(line.get("name").asText())
                        .containsExactly(event);
            }
        }
    }

    @Test
    void aFullSpawnCrossesSeveralPackets() {
        Stamps stamps = Stamps.NONE;
        for (Stamp stamp : Stamp.values()) {
            stamps = stamps.with(stamp, stamp.name().length());
        }
        Spawn spawn = Spawn.builder(9)
                .stamps(stamps)
                .name("Caf\u00e9 \u20ac".repeat(11_000))
                .position(HERE)
                .setup(2)
                .table(3)
                .scale(2)
                .friction(0.5f)
                .elasticity(0)
                .traits(EnumSet.allOf(Trait.class))
                .velocity(new Vector3f(1, 2, 3))
                .omega(new Vector3f(4, 5, 6))
                .placement(101)
                .parent(4)
                .parentSlot(1)
                .children(List.of(Attach.of(5, 9, 2, 0)))
                .replaces(true)
                .build();

        List<byte[]> datagrams = new PacketWriter(11, 1).wrap(List.of(encoder.encode(spawn)));

        assertThat(datagrams).hasSizeGreaterThan(100).allMatch(datagram -> datagram.length <= 484);
        assertThat(Heard.from(new UdpTransport(), null, datagrams).events).containsExactly(spawn);
    }

    @Test
    void aRunWithATurnIsSentAsTheRetailClientSentIt() {
        byte[] retail = Bytes.hex("""
                B1F70000 33000000 1CF60000  05010000 02000000 05000045 0D000065
                AD010373 7D3B3441 640FEEC1 00D7A33B 8137473E 00000000 00000000 CF1B7B3F  0100 0200 0000 0000 01 000000""");
        RawState keys = RawState.builder()
                .holdKey(HoldKey.RUN)
                .forward(MotionCommand.WALK_FORWARD)
                .turn(MotionCommand.TURN_RIGHT)
                .build();
        Position position = ((Input) decode(retail, true).get(0)).position();

        GameMessage message = encoder.encode(Input.builder(7, keys)
                .position(position)
                .stamps(Stamps.NONE.with(Stamp.INSTANCE, 1).with(Stamp.SERVER_CONTROL, 2))
                .build());

        assertThat(message.toBytes(0x33)).isEqualTo(retail);
        assertThat(message.opcode()).isEqualTo(0xF61C);
        assertThat(message.body()).isEqualTo(Arrays.copyOfRange(retail, 12, retail.length));
    }

    @Test
    void theOlderNumberingMovesIndicesAndWholeCommands() {
        MotionCommand recall = MotionCommand.named("LifestoneRecall");
        MessageEncoder older = new MessageEncoder(CommandNumbering.CLIENT_2013);
        MotionEvent state = stateOf(recall);
        Input input = Input.builder(7, RawState.builder().forward(recall).build())
                .position(HERE)
                .build();

        Heard heard = Heard.from(
                new MessageTransport(CommandNumbering.CLIENT_2013),
                null,
                List.of(
                        encoder.encode(LocalPlayer.of(7)).toBytes(0),
                        older.encode(state).toBytes(0),
                        older.encode(input).toBytes(1)));

        assertThat(older.encode(state).body()).containsSequence(0x50, 0x01);
        assertThat(older.encode(input).body()).containsSequence(0x50, 0x01, 0x00, 0x10);
        assertThat(heard.events.get(1)).isEqualTo(state);
        assertThat(heard.all(Input.class).get(0).keys()).isEqualTo(input.keys());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> older.encode(stateOf(MotionCommand.named("SkillHealOther"))))
                .withMessageContaining("SkillHealOther");
    }

    @Test
    void whatTheWireCannotCarryIsRefused() {
        List<Action> actions = Collections.nCopies(32, Action.of(MotionCommand.WAVE, 1, 1, false));
        Map<MotionEvent, String> causes = Map.of(
                Clear.of(), "no message for Clear",
                PositionUpdate.builder(1, HERE).build(), "no POSITION stamp",
                VectorUpdate.of(1, new Vector3f(), new Vector3f()), "no VECTOR stamp",
                Input.builder(1, RawState.builder().build()).build(), "no position",
                Jump.builder(1, 1).position(HERE).build(), "no velocity",
                Spawn.builder(1).name("x".repeat(1 << 20)).build(), "limit of 1048576 bytes",
                MovementUpdate.builder(
                                        1,
                                        Movement.of(InterpretedState.builder()
                                                .actions(actions)
                                                .build()))
                                .stamps(FIRST)
                                .build(),
                        "at most 31 actions");

        causes.forEach((event, cause) -> assertThatIllegalArgumentException()
                .isThrownBy(() -> encoder.encode(event))
                .withMessageContaining(cause));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoder.encode(PositionUpdate.builder(2, HERE).build(), stateOf(MotionCommand.DEAD)))
                .withMessageContaining("one entity");
    }

    private static MovementUpdate stateOf(MotionCommand forward) {
        return MovementUpdate.builder(
                        1,
                        Movement.of(InterpretedState.builder().forward(forward).build()))
                .stamps(FIRST)
                .build();
    }

    private static List<MotionEvent> decode(byte[] message, boolean isReport) {
        return Heard.from(new MessageTransport(), isReport ? new PlayerConnection(7) : null, List.of(message)).events;
    }
}

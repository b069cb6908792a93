package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.Action;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Input;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.space.Position;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the server emulators send, and what they accept. */
class EmulatorHabitsTest {
    private static final Position HERE = Position.of(0xA9B40001, 10, 10, 20, 0);

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 8, 40})
    void aLoginErrorIsPassedOverWhateverItHolds(int length) throws IOException {
        byte[] error = Bytes.packet(0, 0x800000, 11, new byte[length]);

        Heard live = Heard.datagrams(error, Bytes.deletion(2));
        Heard captured = Heard.capture(Bytes.pcap(
                Bytes.record(0, Bytes.frame(2)), Bytes.record(1, Bytes.frame(Bytes.SERVER, Bytes.CLIENT, error))));

        assertThat(live.deleted()).containsExactly(2);
        assertThat(live.dropped).isEmpty();
        assertThat(captured.dropped).isEmpty();
    }

    @Test
    void ofAllCommandsAClientSendsOnlyEmotesAsActions() {
        List<MotionCommand> sent = IntStream.range(0, 0x200)
                .mapToObj(index -> Action.of(MotionCommand.ofIndex(index), 1, 1, true))
                .flatMap(action -> received(RawState.builder().actions(List.of(action))).actions().stream())
                .map(Action::command)
                .toList();

        assertThat(sent).hasSize(52).contains(MotionCommand.named("Wave"), MotionCommand.named("HaveASeat"));
        assertThat(sent).allMatch(MotionCommand::isChatEmote);
    }

    @Test
    void theRestOfTheStateIsStillSent() {
        Action attack = Action.of(MotionCommand.named("AttackHigh1"), 1, 1, true);
        Action wave = Action.of(MotionCommand.named("Wave"), 2, 1, true);
        RawState.Builder turning = RawState.builder().turn(MotionCommand.TURN_RIGHT);

        assertThat(received(turning.actions(List.of(attack, wave))))
                .isEqualTo(turning.actions(List.of(wave)).build());
    }

    @Test
    void loginCompleteIsAGameActionWithNoBody() {
        byte[] message = new MessageEncoder().encode(LoginComplete.of(7)).toBytes(3);

        assertThat(message).isEqualTo(Bytes.hex("B1F70000 03000000 A1000000"));
        assertThat(Heard.from(new MessageTransport(), new PlayerConnection(7), List.of(message)).events)
                .containsExactly(LoginComplete.of(7));
    }

    private static RawState received(RawState.Builder state) {
        byte[] message = new MessageEncoder()
                .encode(Input.builder(7, state.build()).position(HERE).build())
                .toBytes(1);
        return Heard.from(new MessageTransport(), new PlayerConnection(7), List.of(message))
                .all(Input.class)
                .get(0)
                .keys();
    }
}

package ac.motion.cli.judge;

import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Input;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.space.Position;
import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import ac.motion.log.EventSource;
import ac.motion.log.LogEntry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyReplayTest {
    @Test
    void measuresHowFarTheKeysEndFromTheNextReport() throws IOException {
        RawState turning =
                RawState.builder().forward(WALK_FORWARD).turn(TURN_LEFT).build();
        RawState running =
                RawState.builder().holdKey(HoldKey.RUN).forward(WALK_FORWARD).build();
        Iterator<LogEntry> entries = List.of(
                        LogEntry.of(0, Skills.builder(7, 200, 0).build()),
                        LogEntry.of(
                                0, Input.builder(7, running).position(at(0, 0)).build()),
                        LogEntry.of(1, PositionReport.of(7, at(9, 0), true)),
                        // A second at 9.5 m/s, but a wall has held the client back by 2 m.
                        LogEntry.of(2, PositionReport.of(7, at(16.5f, 0), true)),
                        LogEntry.of(
                                3, Input.builder(7, turning).position(at(26, 1)).build()),
                        LogEntry.of(4, PositionReport.of(7, at(27, 1), true)),
                        LogEntry.of(9, PositionReport.of(7, at(28, 1), true)))
                .iterator();
        List<Stretch> stretches = KeyReplay.judge(new EventSource() {
            @Override
            public LogEntry next() {
                return entries.hasNext() ? entries.next() : null;
            }

            @Override
            public void close() {}
        });
        assertThat(stretches)
                .extracting(Stretch::kind)
                .containsExactly(
                        Stretch.Kind.STRAIGHT, Stretch.Kind.STRAIGHT, Stretch.Kind.SLOPE, Stretch.Kind.TURNING);
        assertThat(stretches.get(1).error()).isCloseTo(2, within(0.14));
        assertThat(stretches.get(1).overshoot()).isCloseTo(2, within(0.14));
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail-academy.pcap", "retail-dungeon.pcap"})
    void theRetailClientsKeysLeadNearToItsReports(String name) throws IOException {
        Path capture = Path.of(System.getProperty("captures"), name);
        assumeTrue(Files.exists(capture));
        Terminal terminal = new Terminal(System.in, new ByteArrayOutputStream(), System.err);
        try (TimedEvents events = new InputFile(terminal, capture).open()) {
            List<Stretch> counted = KeyReplay.judge(events).stream()
                    .filter(stretch -> stretch.kind().counts())
                    .toList();
            assertThat(counted).hasSizeGreaterThan(200);
            assertThat(JudgeCommand.percentile(counted, Stretch::error, 0.5))
                    .as("less than a running tick")
                    .isLessThan(0.3);
        }
    }

    private static Position at(float y, float z) {
        return Position.of(0x01AB0100, 0, y, z, 0);
    }
}

package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
    @ParameterizedTest
    @MethodSource("ac.motion.log.ArbitraryEvents#kinds")
    void everyFieldOfEveryKindComesBackBitForBit(Class<? extends MotionEvent> kind) throws Exception {
        ArbitraryEvents events = new ArbitraryEvents(kind.getSimpleName().hashCode());
        List<LogEntry> written = new ArrayList<>();
        int count = kind == Spawn.class || kind.getSimpleName().startsWith("Movement") ? 300 : 40;
        for (int i = 0; i < count; i++) {
            written.add(LogEntry.of(i / 7.0, events.next(kind)));
        }

        List<LogEntry> read = Logs.read(Logs.write(written));

        assertThat(read).isEqualTo(written);
        for (int i = 0; i < count; i++) {
            assertThat(bitsOf(read.get(i).event()))
                    .isEqualTo(bitsOf(written.get(i).event()));
        }
    }

    @Test
    void theKindsAreFound() throws Exception {
        assertThat(ArbitraryEvents.kinds()).contains(Spawn.class).hasSizeGreaterThanOrEqualTo(27);
    }

    @Test
    void everyFixtureLogComesBack() throws IOException {
        try (Stream<Path> files = Files.walk(Logs.FIXTURES)) {
            List<Path> logs = files.filter(file -> file.toString().matches(".*(scenarios|links).[^.]*\\.jsonl"))
                    .toList();
            assertThat(logs).hasSizeGreaterThan(100);
            for (Path log : logs) {
                List<LogEntry> entries = Logs.drain(EventLogReader.open(log));
                assertThat(entries).hasSameSizeAs(Files.readAllLines(log));
                assertThat(Logs.read(Logs.write(entries))).as(log.toString()).isEqualTo(entries);
            }
        }
    }

    /** All that a value's getters give, with floats as their bits, which {@code equals} does not always compare. */
    private static Object bitsOf(Object value) throws ReflectiveOperationException {
        if (value instanceof Float real) {
            return Float.floatToRawIntBits(real);
        }
        if (value instanceof Vector3fc v) {
            return bitsOf(List.of(v.x(), v.y(), v.z()));
        }
        if (value instanceof Position p) {
            return bitsOf(List.of(p.cell(), p.x(), p.y(), p.z(), p.qw(), p.qx(), p.qy(), p.qz()));
        }
        if (value instanceof Collection<?> items) {
            List<Object> bits = new ArrayList<>();
            for (Object item : items) {
                bits.add(bitsOf(item));
            }
            return bits;
        }
        boolean plain =
                value == null || value instanceof Enum || value instanceof MotionCommand || value instanceof Stamps;
        if (plain || !value.getClass().getName().startsWith("ac.motion")) {
            return value;
        }
        Map<String, Object> bits = new TreeMap<>();
        for (Method getter : value.getClass().getMethods()) {
            boolean gets = getter.getParameterCount() == 0 && !Modifier.isStatic(getter.getModifiers());
            if (gets
                    && getter.getDeclaringClass() != Object.class
                    && !getter.getName().matches("to[A-Z].*|hashCode")) {
                bits.put(getter.getName(), bitsOf(getter.invoke(value)));
            }
        }
        return bits;
    }
}

package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.event.Remove;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Faulty decoders of a format whose unit is the id of an entity to remove. */
class PlantedDecoderTest {
    @Test
    void aDecoderThatFindsNothingFails() {
        fails(new Planted(sink -> (bytes, source) -> {})::decodesItsSamples, "Hand each event to the sink");
        fails(new Planted(sink -> (bytes, source) -> sink.dropped("odd", ""))::decodesItsSamples, "were dropped");
    }

    @Test
    void stateThatStreamsShareIsNotDeterministic() {
        AtomicInteger last = new AtomicInteger();
        Planted relative =
                new Planted(sink -> (bytes, source) -> sink.accept(Remove.of(last.addAndGet(bytes.getInt()))));

        fails(relative::isDeterministic, "Keep a stream's state in the decoder");
    }

    @Test
    void aDecoderMayNotIgnoreThePositionOrKeepTheBuffer() {
        Planted absolute = new Planted(sink -> (bytes, source) -> sink.accept(Remove.of(bytes.getInt(0))));
        Planted hoarding = new Planted(sink -> {
            Deque<ByteBuffer> kept = new ArrayDeque<>();
            return (bytes, source) -> {
                kept.add(bytes);
                if (kept.size() > 1) {
                    sink.accept(Remove.of(kept.remove().getInt()));
                }
            };
        });

        fails(absolute::borrowsTheBuffer, "Read from the buffer's position");
        fails(hoarding::borrowsTheBuffer, "copy what you keep");
    }

    @Test
    void aDecoderThatChecksNoLengthFailsOnDamage() {
        Planted trusting = new Planted(sink -> (bytes, source) -> sink.accept(Remove.of(bytes.getInt())));

        fails(trusting::survivesDamage, "Check lengths");
    }

    private static void fails(ThrowingCallable test, String advice) {
        assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContaining(advice);
    }

    private record Planted(Function<EventSink, Decoder> opener) implements TransportDecoderContract, TransportDecoder {
        @Override
        public TransportDecoder provider() {
            return this;
        }

        @Override
        public List<byte[]> samples() {
            return List.of(new byte[] {0, 0, 0, 1}, new byte[] {0, 0, 0, 2});
        }

        @Override
        public String id() {
            return "planted";
        }

        @Override
        public Decoder open(EventSink sink) {
            return opener.apply(sink);
        }
    }
}

package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The checks of a transport decoder. */
public record DecoderChecks(
        TransportDecoder provider,
        List<byte[]> samples,
        @Nullable SocketAddress source) {
    private static final int MARGIN = 7;
    private static final int DAMAGED_STREAMS = 200;
    private static final byte RUBBISH = (byte) 0xFF;

    public void decodesItsSamples() {
        Recording recording = decodeAlone();
        assertEquals(List.of(), recording.drops, "Samples were dropped. Return sound units, in order, from samples().");
        assertFalse(recording.events.isEmpty(), "The samples gave no event. Hand each event to the sink.");
    }

    public void isDeterministic() {
        Recording alone = decodeAlone();
        Recording first = new Recording();
        Recording second = new Recording();
        try (Decoder one = provider.open(first);
                Decoder other = provider.open(second)) {
            for (byte[] unit : samples) {
                one.decode(ByteBuffer.wrap(unit.clone()), source);
                other.decode(ByteBuffer.wrap(unit.clone()), source);
            }
        }
        assertTrue(
                alone.events.equals(first.events) && alone.events.equals(second.events),
                "The same bytes gave different events. Keep a stream's state in the decoder that open() returns.");
    }

    public void borrowsTheBuffer() {
        String remedy = "Read from the buffer's position to its limit, not from its array, and copy what you keep.";
        int longest = samples.stream().mapToInt(unit -> unit.length).max().orElse(0);
        byte[] shared = new byte[longest + 2 * MARGIN];
        Recording recording = new Recording();
        try (Decoder decoder = provider.open(recording)) {
            for (byte[] unit : samples) {
                Arrays.fill(shared, RUBBISH);
                System.arraycopy(unit, 0, shared, MARGIN, unit.length);
                decoder.decode(ByteBuffer.wrap(shared, MARGIN, unit.length).asReadOnlyBuffer(), source);
            }
            Arrays.fill(shared, RUBBISH);
        } catch (RuntimeException e) {
            fail("With a buffer that is reused, it threw " + e + ". " + remedy, e);
        }
        assertTrue(
                decodeAlone().events.equals(recording.events), "A buffer that is reused changed the events. " + remedy);
    }

    public void survivesDamage(Consumer<WorldBuilder> settings) {
        Random random = new Random(1);
        for (int stream = 0; stream < DAMAGED_STREAMS; stream++) {
            Recording recording = new Recording();
            try (Decoder decoder = provider.open(recording)) {
                samples.forEach(unit -> decode(decoder, random.nextInt(3) == 0 ? damaged(unit, random) : unit.clone()));
            }
            try (MotionWorld world = MotionWorlds.bare(settings).build()) {
                recording.events.forEach(world::submit);
                world.advance(0.1);
                MotionWorlds.requireFinite(world, "After damaged input, ");
            }
        }
    }

    private void decode(Decoder decoder, byte[] unit) {
        try {
            decoder.decode(ByteBuffer.wrap(unit), source);
        } catch (RuntimeException e) {
            fail(
                    "It threw " + e + " for the bytes " + HexFormat.of().formatHex(unit) + ". Check lengths, catch the"
                            + " IllegalArgumentException of an event's builder, and tell the sink with dropped().",
                    e);
        }
    }

    private static byte[] damaged(byte[] unit, Random random) {
        int at = random.nextInt(unit.length + 1);
        byte[] bytes = unit.clone();
        switch (random.nextInt(4)) {
            case 0 -> bytes = Arrays.copyOf(unit, at);
            case 1 -> bytes = Arrays.copyOf(unit, unit.length + MARGIN);
            // Four of these are a NaN, or the largest length, in either byte order.
            case 2 -> Arrays.fill(bytes, at, Math.min(unit.length, at + Float.BYTES), RUBBISH);
            default -> Arrays.fill(bytes, at, Math.min(unit.length, at + 1), (byte) random.nextInt());
        }
        return bytes;
    }

    private Recording decodeAlone() {
        Recording recording = new Recording();
        try (Decoder decoder = provider.open(recording)) {
            samples.forEach(unit -> decode(decoder, unit.clone()));
        }
        return recording;
    }

    private static final class Recording implements EventSink {
        private final List<MotionEvent> events = new ArrayList<>();
        private final List<String> drops = new ArrayList<>();

        @Override
        public void accept(MotionEvent event) {
            events.add(event);
        }

        @Override
        public void dropped(String reason, String detail) {
            drops.add(reason + ": " + detail);
        }
    }
}

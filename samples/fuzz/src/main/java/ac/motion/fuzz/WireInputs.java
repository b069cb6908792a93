package ac.motion.fuzz;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.net.PlayerConnection;
import ac.motion.net.internal.wire.LittleEndian;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the wire targets share: the plaza's traffic, a framing for several units in one input, and a strict sink. */
final class WireInputs {
    private static final int PCAP_HEADER = 24;
    private static final int RECORD_HEADER = 16;
    private static final int LINK_HEADERS = 42;

    private WireInputs() {}

    /** Cuts an input into units. Each has a byte that picks its source, a 16-bit length and that many bytes. */
    static void feed(byte[] input, TransportDecoder transport, Consumer<MotionEvent> events) {
        @Nullable
        SocketAddress[] sources = {
            null,
            InetSocketAddress.createUnresolved("server", 9000),
            InetSocketAddress.createUnresolved("server", 9001),
            new PlayerConnection(0x50000001)
        };
        EventSink sink = new EventSink() {
            @Override
            public void accept(MotionEvent event) {
                events.accept(event);
            }

            @Override
            public void dropped(String reason, String detail) {
                expectOneLine(detail);
            }
        };
        ByteBuffer units = ByteBuffer.wrap(input);
        try (Decoder decoder = transport.open(sink)) {
            while (units.remaining() >= 3) {
                SocketAddress source = sources[units.get() & 3];
                int length = Math.min(units.getChar(), units.remaining());
                decoder.decode(units.slice(units.position(), length), source);
                units.position(units.position() + length);
            }
        }
    }

    /** An input that {@link #feed} cuts into these units. */
    static byte[] join(List<byte[]> units) {
        ByteBuffer input = ByteBuffer.allocate(
                units.stream().mapToInt(unit -> unit.length + 3).sum());
        units.forEach(unit -> input.put((byte) 1).putChar((char) unit.length).put(unit));
        return input.array();
    }

    static List<byte[]> plazaDatagrams(Path fixtures) throws IOException {
        byte[] file = Files.readAllBytes(fixtures.resolve("wire/plaza.pcap"));
        List<byte[]> datagrams = new ArrayList<>();
        for (int at = PCAP_HEADER; at < file.length; ) {
            int end = at + RECORD_HEADER + LittleEndian.i32(file, at + 8);
            datagrams.add(Arrays.copyOfRange(file, at + RECORD_HEADER + LINK_HEADERS, end));
            at = end;
        }
        return datagrams;
    }

    static void expectOneLine(String text) {
        if (text.isBlank() || text.chars().anyMatch(Character::isISOControl) || text.endsWith("null")) {
            throw new AssertionError("not one clear line: " + text);
        }
    }
}

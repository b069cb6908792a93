package ac.motion.net;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Remove;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import java.io.ByteArrayInputStream;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All that a decoder or a capture reader gave out. */
final class Heard implements EventSink {
    final List<MotionEvent> events = new ArrayList<>();
    final List<Double> times = new ArrayList<>();
    final Map<String, Long> dropped = new TreeMap<>();
    final List<String> warnings = new ArrayList<>();

    static Heard messages(byte[]... messages) {
        return from(new MessageTransport(), null, List.of(messages));
    }

    static Heard datagrams(byte[]... datagrams) {
        return from(new UdpTransport(), null, List.of(datagrams));
    }

    static Heard from(TransportDecoder transport, SocketAddress source, List<byte[]> units) {
        Heard heard = new Heard();
        try (Decoder decoder = transport.open(heard)) {
            units.forEach(unit -> decoder.decode(ByteBuffer.wrap(unit), source));
        }
        return heard;
    }

    static Heard capture(Path file) throws CaptureException {
        Heard heard = new Heard();
        return heard.drain(
                CaptureReader.builder().onWarning(heard.warnings::add).open(file));
    }

    static Heard capture(byte[] file) throws CaptureException {
        return capture(CaptureReader.builder(), file);
    }

    static Heard capture(CaptureReader.Builder settings, byte[] file) throws CaptureException {
        Heard heard = new Heard();
        return heard.drain(settings.onWarning(heard.warnings::add).open(new ByteArrayInputStream(file), "test"));
    }

    <T> List<T> all(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<Integer> deleted() {
        return all(Remove.class).stream().map(Remove::id).toList();
    }

    @Override
    public void accept(MotionEvent event) {
        events.add(event);
    }

    @Override
    public void dropped(String reason, String detail) {
        dropped.merge(reason, 1L, Long::sum);
        warnings.add(detail);
    }

    private Heard drain(CaptureReader reader) throws CaptureException {
        try (reader) {
            while (reader.next()) {
                events.add(reader.event());
                times.add(reader.time());
            }
            dropped.putAll(reader.dropped());
        }
        return this;
    }
}

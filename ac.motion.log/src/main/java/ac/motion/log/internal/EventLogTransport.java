package ac.motion.log.internal;

import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import com.google.auto.service.AutoService;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Takes one line of an event log at a time, in UTF-8. The host keeps the clock, so a line's time has no effect. */
@AutoService(TransportDecoder.class)
public final class EventLogTransport implements TransportDecoder {
    /** For the service loader. */
    public EventLogTransport() {}

    @Override
    public String id() {
        return "event-log";
    }

    @Override
    public Decoder open(EventSink sink) {
        return new LineDecoder(sink);
    }

    private static final class LineDecoder implements Decoder {
        private final EventSink sink;
        private long lines;

        LineDecoder(EventSink sink) {
            this.sink = sink;
        }

        @Override
        public void decode(ByteBuffer bytes, @Nullable SocketAddress source) {
            lines++;
            LogLine line;
            try {
                line = LineFormat.read(text(bytes)).orElse(null);
            } catch (IllegalArgumentException e) {
                sink.dropped("malformed log line", "line " + lines + ": " + e.getMessage());
                return;
            }
            if (line instanceof LogLine.EventLine read) {
                sink.accept(read.event());
            }
        }

        private static String text(ByteBuffer bytes) {
            if (bytes.remaining() > LogLimits.LINE_LENGTH) {
                throw new IllegalArgumentException("the line is longer than " + LogLimits.LINE_LENGTH + " bytes");
            }
            try {
                String text = StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
                return text.startsWith("\uFEFF") ? text.substring(1) : text;
            } catch (CharacterCodingException e) {
                throw new IllegalArgumentException("the line is not UTF-8 text", e);
            }
        }
    }
}

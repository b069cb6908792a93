package ac.motion.net;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.message.MessageDecoder;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireReader;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the two transports share: the messages of live traffic, each from a source that may name its player. */
final class LiveMessages implements EventSink {
    private final EventSink sink;
    private final MessageDecoder decoder;
    private @Nullable SocketAddress source;

    LiveMessages(EventSink sink, CommandNumbering numbering) {
        this.sink = Objects.requireNonNull(sink, "sink");
        decoder = new MessageDecoder(this, numbering.codec());
    }

    /** Names the source of what follows. */
    void comeFrom(@Nullable SocketAddress source) {
        this.source = source;
    }

    /** A copy of a buffer's remaining bytes, or null, with a report, if they are too many. The buffer is unchanged. */
    byte @Nullable [] copy(ByteBuffer buffer, String what, int limit) {
        if (buffer.remaining() > limit) {
            Drop.OVER_LIMIT.report(
                    this, what + " of " + buffer.remaining() + " bytes is longer than the limit of " + limit);
            return null;
        }
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(buffer.position(), bytes);
        return bytes;
    }

    void decode(WireReader message) {
        if (source instanceof PlayerConnection connection) {
            decoder.fromClient(message, connection.player());
        } else {
            decoder.fromEither(message);
        }
    }

    @Override
    public void accept(MotionEvent event) {
        sink.accept(event);
    }

    @Override
    public void dropped(String reason, String detail) {
        sink.dropped(reason, source == null ? detail : "from " + source + ": " + detail);
    }
}

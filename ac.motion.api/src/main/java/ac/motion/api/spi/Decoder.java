package ac.motion.api.spi;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One stream of bytes being decoded. It is used by one thread at a time. */
@FunctionalInterface
public interface Decoder extends AutoCloseable {
    /**
     * Decodes one unit, such as a datagram, from the buffer's remaining bytes, which it must not keep. Bad bytes are
     * reported to the sink, never thrown. The source, if known, tells connections apart.
     */
    void decode(ByteBuffer bytes, @Nullable SocketAddress source);

    /** Ends the stream. */
    @Override
    default void close() {}
}

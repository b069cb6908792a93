package ac.motion.api.entity;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A way for bytes to enter a world. Its methods are safe on any thread: they copy the bytes, which are decoded at the
 * next {@code advance}. Bytes that make no sense are counted and reported, never thrown. A unit of more than 1 MiB, or
 * one that finds the world's inbox full, is refused with an exception.
 */
public interface Transport {
    /**
     * Takes the buffer's remaining bytes as one unit, such as a datagram, and leaves its position alone. The source, if
     * known, tells connections apart.
     */
    void accept(ByteBuffer bytes, @Nullable SocketAddress source);

    /** Takes one unit from an unnamed source. */
    default void accept(ByteBuffer bytes) {
        accept(bytes, null);
    }

    /** Takes a whole array as one unit. */
    default void accept(byte[] bytes) {
        accept(ByteBuffer.wrap(bytes), null);
    }

    /**
     * Ends the stream, as when its client has gone, and takes no more bytes. The next {@code advance} decodes those that
     * it has, and then closes the decoder. Closing it again does nothing, and a world closes all of its own.
     */
    default void close() {}
}

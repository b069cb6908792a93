package ac.motion.conformance;

import ac.motion.api.spi.TransportDecoder;
import ac.motion.conformance.internal.contract.DecoderChecks;
import java.net.SocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * The contract of a {@link TransportDecoder}. Decoding makes events, and a snapshot leaves transports out, so there is
 * no test of garbage or of restoring.
 */
public interface TransportDecoderContract extends ProviderContract<TransportDecoder> {
    /** A short stream of sound units, such as datagrams, that gives at least one event. */
    List<byte[]> samples();

    /** Whom the samples come from, for a decoder that needs to know. */
    default @Nullable SocketAddress source() {
        return null;
    }

    /** The samples give events, and none is dropped. */
    @Test
    default void decodesItsSamples() {
        new DecoderChecks(provider(), samples(), source()).decodesItsSamples();
    }

    /** The same bytes give the same events, whatever other decoders do meanwhile. */
    @Test
    default void isDeterministic() {
        new DecoderChecks(provider(), samples(), source()).isDeterministic();
    }

    /** It reads from the buffer's position to its limit, and keeps no hold of the buffer. */
    @Test
    default void borrowsTheBuffer() {
        new DecoderChecks(provider(), samples(), source()).borrowsTheBuffer();
    }

    /** Units that are cut, padded, garbled or hold a NaN throw nothing, and leave a world finite. */
    @Test
    default void survivesDamage() {
        new DecoderChecks(provider(), samples(), source()).survivesDamage(this::configure);
    }
}

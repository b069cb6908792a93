package ac.motion.net;

import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.net.internal.wire.WireLimits;
import ac.motion.net.internal.wire.WireReader;
import java.util.Objects;

/**
 * The {@code ac-message} transport, for hosts that have their own network layer. It takes one whole game message at a
 * time, from its opcode on, in either direction.
 *
 * <p>A client's messages do not name their player. They belong to the source, if that is a {@link PlayerConnection},
 * and otherwise to the player whom the server's messages have named.
 */
public final class MessageTransport implements TransportDecoder {
    /** The transport's id. */
    public static final String ID = "ac-message";

    private final CommandNumbering numbering;

    /** A transport for the last retail client and the emulators, like the one that a world finds by itself. */
    public MessageTransport() {
        this(CommandNumbering.CLIENT_2017);
    }

    /** A transport for another numbering, to hand to a world. */
    public MessageTransport(CommandNumbering numbering) {
        this.numbering = Objects.requireNonNull(numbering, "numbering");
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Decoder open(EventSink sink) {
        LiveMessages messages = new LiveMessages(sink, numbering);
        return (buffer, source) -> {
            messages.comeFrom(source);
            byte[] bytes = messages.copy(buffer, "a message", WireLimits.MESSAGE_BYTES);
            if (bytes != null) {
                messages.decode(new WireReader(bytes, 0, bytes.length));
            }
        };
    }
}

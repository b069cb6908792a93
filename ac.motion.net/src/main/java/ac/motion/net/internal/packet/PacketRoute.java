package ac.motion.net.internal.packet;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The way that a packet came. The host and port are the server's if both ends are known, as in a capture, and otherwise
 * the sender's. A host is anything that can be compared, or null if none is known.
 */
public record PacketRoute(@Nullable Object host, int port, Origin origin) {
    /** Whether this leads to or from the server that sent a handshake. Retail servers use two neighbouring ports. */
    boolean reaches(PacketRoute handshake) {
        return Objects.equals(host, handshake.host) && (port == handshake.port || port == handshake.port + 1);
    }
}

package ac.motion.net.internal.capture;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;

/** An IPv4 address and a port. */
public record Endpoint(int address, int port) {
    public static Endpoint of(InetSocketAddress socket) {
        return new Endpoint(ByteBuffer.wrap(socket.getAddress().getAddress()).getInt(), socket.getPort());
    }

    @Override
    public String toString() {
        return (address >>> 24) + "." + ((address >> 16) & 0xFF) + "." + ((address >> 8) & 0xFF) + "."
                + (address & 0xFF) + (port == 0 ? "" : ":" + port);
    }
}

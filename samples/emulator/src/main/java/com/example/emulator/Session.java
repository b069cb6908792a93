package com.example.emulator;

import ac.motion.api.entity.Transport;
import ac.motion.net.GameMessage;
import ac.motion.net.PacketWriter;
import ac.motion.net.PlayerConnection;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One client's connection. The socket's thread receives, and the zone that has its player sends. */
final class Session {
    private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final DatagramChannel socket;
    private final SocketAddress address;

    /** The source of its datagrams, so that it can speak for no other player. */
    private final PlayerConnection connection;

    private final PacketWriter packets = new PacketWriter(0, 0);
    private final List<GameMessage> unsent = new ArrayList<>();
    private volatile @Nullable Transport zone;
    private volatile long lastHeard = System.nanoTime();
    private volatile boolean ended;

    Session(DatagramChannel socket, SocketAddress address, int player) {
        this.socket = socket;
        this.address = address;
        connection = new PlayerConnection(player);
    }

    int player() {
        return connection.player();
    }

    void routeTo(Transport transport) {
        zone = transport;
    }

    void receive(ByteBuffer datagram) {
        Transport transport = zone;
        if (transport != null) {
            transport.accept(datagram, connection);
        }
    }

    void heardFrom() {
        lastHeard = System.nanoTime();
    }

    boolean isSilent() {
        return System.nanoTime() - lastHeard > SILENCE_NANOS;
    }

    void end() {
        ended = true;
    }

    boolean hasEnded() {
        return ended;
    }

    void send(GameMessage message) {
        unsent.add(message);
    }

    void flush() throws IOException {
        for (byte[] datagram : packets.wrap(unsent)) {
            socket.send(ByteBuffer.wrap(datagram), address);
        }
        unsent.clear();
    }
}

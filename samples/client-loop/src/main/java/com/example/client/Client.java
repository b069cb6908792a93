package com.example.client;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Datagrams in, poses out. Its socket is on the loopback address, at a free port. */
final class Client implements AutoCloseable {
    /** Where a real client would draw. The vectors are valid only during the call. */
    interface Renderer {
        void draw(Entity entity, Vector3d position, Quaternionf rotation);
    }

    private final DatagramChannel socket;
    private final MotionWorld world = MotionWorld.builder().build();
    private final Transport transport = world.transport("ac-udp");
    private final ByteBuffer datagram = ByteBuffer.allocate(2048);
    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();

    Client() throws IOException {
        socket = DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        socket.configureBlocking(false);
    }

    SocketAddress address() throws IOException {
        return socket.getLocalAddress();
    }

    /** Hands the world every datagram that has arrived, and tells how many there were. */
    int receive() throws IOException {
        int count = 0;
        SocketAddress sender;
        while ((sender = socket.receive(datagram.clear())) != null) {
            transport.accept(datagram.flip(), sender);
            count++;
        }
        return count;
    }

    void frame(double seconds, Renderer renderer) {
        world.advance(seconds);
        for (Entity entity : world.entities()) {
            if (entity.isInWorld()) {
                entity.renderPose(position, rotation);
                renderer.draw(entity, position, rotation);
            }
        }
    }

    @Override
    public void close() throws IOException {
        world.close();
        socket.close();
    }
}

package com.example.emulator;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.space.Position;
import ac.motion.net.MessageEncoder;
import ac.motion.net.PacketWriter;
import ac.motion.net.UdpTransport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** A headless client. Its player finds its own way, and the server sees ordinary keys. */
final class Visitor implements AutoCloseable {
    private static final double PATIENCE_SECONDS = 30;

    private final int character;
    private final InetSocketAddress server;
    private final DatagramChannel socket = DatagramChannel.open();
    private final ByteBuffer datagram = ByteBuffer.allocate(1500);
    private final List<MotionEvent> unsent = new ArrayList<>();
    private final MessageEncoder encoder = new MessageEncoder();
    private final PacketWriter packets = new PacketWriter(1, 0);
    private final MotionWorld world;
    private final Transport incoming;
    private final long start = System.nanoTime();
    private double nextHello;

    Visitor(Path gameFiles, int character, int port) throws IOException {
        this.character = character;
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)).configureBlocking(false);
        world = MotionWorld.builder()
                .gameFiles(gameFiles)
                .dropOutOfView(true)
                .dropBehindWalls(true)
                .outgoing(unsent::add)
                .build();
        incoming = world.transport(UdpTransport.ID);
    }

    MotionWorld world() {
        return world;
    }

    Entity player() {
        return Objects.requireNonNull(world.localPlayer());
    }

    Position place() {
        return Position.copyOf(player().position());
    }

    List<String> names() {
        return world.entities().stream().map(Entity::name).toList();
    }

    void awaitLogin() throws IOException, InterruptedException {
        playUntil("a login", () -> world.localPlayer() != null);
        world.apply(ZonePlan.skillsOf(player().id()));
    }

    /** Its route waits at the closed door, which opens because it has come near. */
    void goThrough(Position portal) throws IOException, InterruptedException {
        ZonePlan zone = ZonePlan.of(place());
        world.order(player(), Movement.navigateTo(portal));
        playUntil("the portal", () -> ZonePlan.of(place()) != zone);
    }

    void playUntil(String what, BooleanSupplier done) throws IOException, InterruptedException {
        double deadline = world.time() + PATIENCE_SECONDS;
        while (!done.getAsBoolean()) {
            if (world.time() > deadline) {
                throw new IOException("Waited " + PATIENCE_SECONDS + " s in vain for " + what + ".");
            }
            Thread.sleep(10);
            frame();
        }
    }

    void send(MotionEvent event) throws IOException {
        for (byte[] bytes : packets.wrap(List.of(encoder.encode(event)))) {
            socket.send(ByteBuffer.wrap(bytes), server);
        }
    }

    @Override
    public void close() throws IOException {
        world.close();
        socket.close();
    }

    private void frame() throws IOException {
        while (socket.receive(datagram.clear()) != null) {
            incoming.accept(datagram.flip());
        }
        world.advanceTo((System.nanoTime() - start) / 1e9);
        if (world.time() >= nextHello) {
            nextHello = world.time() + 1;
            socket.send(Hello.of(character), server);
        }
        for (MotionEvent event : unsent) {
            send(event);
        }
        unsent.clear();
    }
}

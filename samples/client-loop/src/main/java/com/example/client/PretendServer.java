package com.example.client;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.net.GameMessage;
import ac.motion.net.MessageEncoder;
import ac.motion.net.PacketWriter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;

/** Stands in for a game server: it runs one entity in circles, and tells the client in the game's own packets. */
final class PretendServer implements AutoCloseable {
    private final MotionWorld world = MotionWorld.builder().build();
    private final StateFeed feed = world.openFeed(1);
    private final MessageEncoder encoder = new MessageEncoder();
    private final PacketWriter packets = new PacketWriter(11, 1);
    private final DatagramChannel socket;
    private final SocketAddress client;
    private final Entity runner;

    PretendServer(SocketAddress client) throws IOException {
        this.client = client;
        socket = DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        runner = world.spawn(Spawn.builder(0x80000001)
                .name("Runner")
                .position(Position.of(0xA9B40013, 60, 60, 20, 0))
                .controller(Controller.HOST)
                .build());
        InterpretedState circling = InterpretedState.builder()
                .forward(MotionCommand.RUN_FORWARD)
                .turn(MotionCommand.TURN_RIGHT)
                .turnSpeed(0.25f)
                .build();
        world.order(runner, Movement.of(circling));
    }

    Entity runner() {
        return runner;
    }

    /** Sends what is new, lets the time pass, and tells how many datagrams it sent. */
    int frame(double seconds) throws IOException {
        List<GameMessage> messages = new ArrayList<>();
        feed.sendChanges(event -> messages.add(encoder.encode(event)));
        List<byte[]> datagrams = packets.wrap(messages);
        for (byte[] datagram : datagrams) {
            socket.send(ByteBuffer.wrap(datagram), client);
        }
        world.advance(seconds);
        return datagrams.size();
    }

    @Override
    public void close() throws IOException {
        world.close();
        socket.close();
    }
}

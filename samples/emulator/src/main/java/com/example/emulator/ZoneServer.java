package com.example.emulator;

import ac.motion.api.entity.SavedEntities;
import ac.motion.api.event.Resume;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The socket and the sessions. Each zone has a world and a thread of its own, and all share the game files. */
final class ZoneServer implements AutoCloseable {
    private static final int LONGEST_DATAGRAM = 1500;

    private final Consumer<String> log;
    private final SaveFolder saveFolder;
    private final Map<ZonePlan, Zone> zones = new EnumMap<>(ZonePlan.class);
    private final DatagramChannel socket;
    private final Map<SocketAddress, Session> sessions = new HashMap<>();

    /** Port 0 takes any that is free. */
    ZoneServer(Path gameFiles, Path saves, int port, Consumer<String> log) throws IOException {
        this.log = log;
        GameFiles files = GameFiles.open(gameFiles);
        saveFolder = new SaveFolder(saves, log);
        for (ZonePlan plan : ZonePlan.values()) {
            zones.put(plan, new Zone(plan, files, saveFolder, this::zone, log));
        }
        socket = DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        zones.values().forEach(Zone::start);
    }

    int port() {
        return socket.socket().getLocalPort();
    }

    void receiveUntilClosed() throws IOException {
        ByteBuffer datagram = ByteBuffer.allocate(LONGEST_DATAGRAM);
        try {
            while (true) {
                SocketAddress sender = socket.receive(datagram.clear());
                receive(datagram.flip(), sender);
            }
        } catch (ClosedChannelException e) {
            log.accept("closed");
        }
    }

    @Override
    public void close() throws IOException {
        zones.values().forEach(Zone::stop);
        socket.close();
        saveFolder.close();
    }

    private Zone zone(ZonePlan plan) {
        return Objects.requireNonNull(zones.get(plan));
    }

    private void receive(ByteBuffer datagram, SocketAddress sender) {
        Session session = sessions.get(sender);
        OptionalInt character = Hello.characterIn(datagram);
        if (session == null || session.hasEnded()) {
            character.ifPresent(number -> logIn(ZonePlan.playerId(number), sender));
        } else if (character.isPresent()) {
            session.heardFrom();
        } else {
            session.receive(datagram);
        }
    }

    private void logIn(int player, SocketAddress address) {
        sessions.values().removeIf(Session::hasEnded);
        if (sessions.values().stream().anyMatch(other -> other.player() == player)) {
            return;
        }
        try {
            Optional<SavedEntities> saved = saveFolder.read(saveFolder.fileOf(player));
            Session session = new Session(socket, address, player);
            sessions.put(address, session);
            zone(saved.flatMap(ZoneServer::placeOf).map(ZonePlan::of).orElse(ZonePlan.TOWN))
                    .logIn(session, saved);
        } catch (IOException e) {
            log.accept("refused a login: " + e.getMessage());
        }
    }

    private static Optional<Position> placeOf(SavedEntities player) {
        return player.events().stream()
                .filter(Resume.class::isInstance)
                .findFirst()
                .map(event -> ((Resume) event).position());
    }
}

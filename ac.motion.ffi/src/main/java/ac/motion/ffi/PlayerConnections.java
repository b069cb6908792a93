package ac.motion.ffi;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import ac.motion.net.MessageTransport;
import ac.motion.net.PlayerConnection;
import ac.motion.net.UdpTransport;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A world's ways in for bytes, and its views, by player. It drives the decoders itself, where a Java host would use
 * transports, so that the call which brings damaged bytes is the one that fails.
 */
final class PlayerConnections implements WorldListener {
    private final MotionWorld world;
    private final ViewSettings settings;
    private final MessageQueue messages;
    private final Peer trusted = new Peer(null);
    private final Map<Integer, Peer> clients = new HashMap<>();

    /** Opened for the first view, so that a client's world does not pay for them. */
    private @Nullable ClientViews views;

    PlayerConnections(MotionWorld world, ViewSettings settings, MessageQueue messages) {
        this.world = world;
        this.settings = settings;
        this.messages = messages;
    }

    /** Applies the bytes of a player's client, or with no player those of the server or the host. */
    void receive(String transport, @Nullable Entity player, byte[] bytes) {
        if (player != null && !transport.equals(MessageTransport.ID) && !transport.equals(UdpTransport.ID)) {
            throw new IllegalArgumentException("a log line can say anything, so it must have the player 0");
        }
        (player == null ? trusted : clientOf(player)).receive(transport, bytes);
    }

    void openView(Entity player) {
        Peer client = clientOf(player);
        if (client.view != null) {
            throw new IllegalStateException("that player has a view already");
        }
        if (views == null) {
            views = world.openViews(settings);
        }
        int id = player.id();
        client.view = views.open(player, event -> messages.addForClient(id, event));
    }

    void close(int player) {
        Peer client = clients.remove(player);
        if (client != null) {
            client.decoders.values().forEach(Decoder::close);
            if (client.view != null) {
                client.view.close();
            }
        }
    }

    void sendChanges() {
        if (views != null) {
            views.sendChanges();
            messages.endFrame();
        }
    }

    @Override
    public void removed(Entity entity, RemovalReason reason) {
        close(entity.id());
    }

    private Peer clientOf(Entity player) {
        return clients.computeIfAbsent(player.id(), id -> new Peer(new PlayerConnection(id)));
    }

    /** One sender of bytes. */
    private final class Peer implements EventSink {
        private final @Nullable PlayerConnection source;
        private final Map<String, Decoder> decoders = new HashMap<>();
        private @Nullable ClientView view;
        private @Nullable String firstFault;

        Peer(@Nullable PlayerConnection source) {
            this.source = source;
        }

        void receive(String transport, byte[] bytes) {
            firstFault = null;
            decoders.computeIfAbsent(transport, this::openDecoder).decode(ByteBuffer.wrap(bytes), source);
            if (firstFault != null) {
                throw new CallFailure(CallStatus.BAD_DATA, firstFault);
            }
        }

        private Decoder openDecoder(String id) {
            for (Provider provider : world.providers()) {
                if (provider instanceof TransportDecoder transport
                        && transport.id().equals(id)) {
                    return transport.open(this);
                }
            }
            throw new IllegalStateException("the runtime has no transport " + id);
        }

        @Override
        public void accept(MotionEvent event) {
            world.apply(event);
        }

        @Override
        public void dropped(String reason, String detail) {
            if (firstFault == null) {
                firstFault = reason + ": " + detail;
            }
        }
    }
}

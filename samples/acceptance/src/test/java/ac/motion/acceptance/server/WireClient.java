package ac.motion.acceptance.server;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.net.MessageEncoder;
import ac.motion.net.PlayerConnection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A client's world that is joined to its server by nothing but the game's messages. */
final class WireClient implements Consumer<MotionEvent>, AutoCloseable {
    private static final MessageEncoder ENCODER = new MessageEncoder();

    final MotionWorld world;
    final List<MotionEvent> heard = new ArrayList<>();
    private final Transport wire;
    private final PlayerConnection connection;
    private volatile Transport server;
    private int actions;

    WireClient(WorldBuilder builder, int player, MotionWorld serverWorld) {
        connection = new PlayerConnection(player);
        world = builder.outgoing(event ->
                        server.accept(ByteBuffer.wrap(ENCODER.encode(event).toBytes(++actions)), connection))
                .build();
        wire = world.transport("ac-message");
        talkTo(serverWorld);
    }

    void talkTo(MotionWorld serverWorld) {
        server = serverWorld.transport("ac-message");
    }

    @Override
    public void accept(MotionEvent event) {
        heard.add(event);
        wire.accept(ENCODER.encode(event).toBytes(0));
    }

    Set<Integer> ids() {
        return world.entities().stream().map(Entity::id).collect(Collectors.toSet());
    }

    <E extends MotionEvent> List<E> heard(Class<E> kind, int id) {
        return heard.stream()
                .filter(event -> kind.isInstance(event) && event.id() == id)
                .map(kind::cast)
                .toList();
    }

    float gapTo(Entity onServer) {
        return world.entity(onServer.id()).position().distanceTo(onServer.position());
    }

    @Override
    public void close() {
        world.close();
    }
}

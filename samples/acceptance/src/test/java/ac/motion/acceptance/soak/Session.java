package ac.motion.acceptance.soak;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.dat.GameFiles;
import ac.motion.net.PlayerConnection;
import java.util.Random;

/** A server's world and one client's, joined by a lossy link and advanced in uneven frames. */
final class Session implements AutoCloseable {
    /** The client's own player. */
    static final int PLAYER = 0x50000001;

    final MotionWorld server;
    final MotionWorld client;

    private final Random random;
    private final StateFeed feed;
    private final LossyLink toServer;
    private final LossyLink toClient;
    private long entityFrames;

    Session(GameFiles files, Profile profile, Random random) {
        this.random = random;
        server = (random.nextBoolean() ? builder(files, profile).fixedStep(1 / 30.0) : builder(files, profile)).build();
        client = builder(files, profile).outgoing(this::report).build();
        feed = server.openFeed(random.nextBoolean() ? 1 : 0.2);
        toServer = new LossyLink(random, server.transport("ac-message"), new PlayerConnection(PLAYER));
        toClient = new LossyLink(random, client.transport("ac-message"), null);
    }

    /** Runs one frame of both worlds: mostly a short one, and now and then a hitch. */
    void frame() {
        double now =
                server.time() + (random.nextInt(200) == 0 ? random.nextDouble(0.6) : random.nextDouble(0.004, 0.05));
        toServer.deliverUntil(now);
        server.advanceTo(now);
        feed.sendChanges(event -> toClient.send(now, event));
        toClient.deliverUntil(now);
        client.advanceTo(now);
        entityFrames += server.entities().size() + client.entities().size();
    }

    long entityFrames() {
        return entityFrames;
    }

    @Override
    public void close() {
        server.close();
        client.close();
    }

    private void report(MotionEvent event) {
        toServer.send(client.time(), event);
    }

    private static WorldBuilder builder(GameFiles files, Profile profile) {
        return MotionWorld.builder().profile(profile).with(files).missingGeometry(MissingGeometry.LOSE);
    }
}

package ac.motion.cli.play;

import static ac.motion.cli.play.Realm.PLAYER;
import static ac.motion.cli.play.Venue.TICK;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Key;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.profile.Profile;
import ac.motion.log.Recorder;
import ac.motion.net.MessageEncoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/**
 * Four worlds that know of each other only through the game's encoded messages: the player's client, a server, and a
 * watcher's client in {@code smooth} and in {@code retail}. It has no clock of its own.
 */
final class Game implements AutoCloseable {
    private final Realm server;
    private final MotionWorld own;
    private final List<MotionWorld> clients;
    private final Downlink toPlayer;
    private final Downlink toWatcher;
    private final Tape ownTape;
    private final Tape watchersTape;
    private final MessageEncoder encoder = new MessageEncoder();
    private int reportsSent;
    private long ticks;

    Game(Venue venue) throws IOException {
        server = new Realm(venue);
        own = venue.world(Profile.SMOOTH).outgoing(this::report).build();
        MotionWorld smooth = venue.world(Profile.SMOOTH).build();
        MotionWorld retail = venue.world(Profile.RETAIL).build();
        clients = List.of(own, smooth, retail);
        ownTape = new Tape(own);
        watchersTape = new Tape(smooth);
        toPlayer = new Downlink(own.transport("ac-message"));
        toWatcher = new Downlink(smooth.transport("ac-message"), retail.transport("ac-message"));
        toPlayer.send(0, List.of(LocalPlayer.of(PLAYER)));
        advance(2 * TICK);
        // The encoder writes none of the many messages from which a client learns its skills.
        own.apply(Realm.SKILLS);
    }

    private void report(MotionEvent event) {
        server.receive(encoder.encode(event).toBytes(++reportsSent));
    }

    void advance(double seconds) {
        double time = own.time() + seconds;
        while ((ticks + 1) * TICK <= time) {
            double now = ++ticks * TICK;
            clients.forEach(world -> world.advanceTo(now));
            List<MotionEvent> changes = server.tick(now);
            for (Downlink link : List.of(toPlayer, toWatcher)) {
                link.send(now, changes);
                link.deliver(now);
            }
        }
        clients.forEach(world -> world.advanceTo(time));
    }

    void key(Key key) {
        own.apply(key);
    }

    void setLink(Downlink.Conditions conditions) {
        toWatcher.setConditions(conditions);
    }

    Realm server() {
        return server;
    }

    /** The player's own world, and then the watcher's two. */
    List<MotionWorld> clients() {
        return clients;
    }

    float jumpCharge() {
        Entity player = own.localPlayer();
        return player == null ? 0 : own.jumpCharge(player);
    }

    /** The run so far, as the player's client or the watcher's had it. */
    byte[] recording(boolean ofWatcher) throws IOException {
        return (ofWatcher ? watchersTape : ownTape).soFar();
    }

    @Override
    public void close() {
        clients.forEach(MotionWorld::close);
        server.close();
    }

    /** A world's recording, in memory. */
    private static final class Tape {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final Recorder recorder;

        Tape(MotionWorld world) throws IOException {
            recorder = Recorder.start(world, bytes);
        }

        byte[] soFar() throws IOException {
            recorder.flush();
            return bytes.toByteArray();
        }
    }
}

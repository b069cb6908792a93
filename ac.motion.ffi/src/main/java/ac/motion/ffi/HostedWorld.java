package ac.motion.ffi;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.view.ViewSettings;
import ac.motion.log.EventLogReader;
import ac.motion.log.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A world, and what the library keeps beside it. The thread that makes one has entered it. */
final class HostedWorld {
    private final MotionWorld world;
    private final NoticeQueue notices;
    private final MessageQueue messages;
    private final PlayerConnections connections;
    private final BodyLister bodies;
    private final AtomicBoolean inUse = new AtomicBoolean(true);
    private @Nullable OpenLog log;

    private record OpenLog(EventLogReader reader, Replay.Stepper replay) {}

    HostedWorld(MotionWorld world, ViewSettings.Builder views, NoticeQueue notices, MessageQueue messages) {
        this.world = world;
        this.notices = notices;
        this.messages = messages;
        NoticeListener listener = new NoticeListener(notices, world.combat());
        connections = new PlayerConnections(world, views.listener(listener).build(), messages);
        bodies = new BodyLister(world.entities());
        world.addListener(listener);
        world.addListener(connections);
    }

    void enter() {
        if (!inUse.compareAndSet(false, true)) {
            throw new CallFailure(CallStatus.BUSY, "another thread is in a call on this world");
        }
        world.claim();
    }

    void leave() {
        try {
            world.release();
        } finally {
            inUse.set(false);
        }
    }

    MotionWorld world() {
        return world;
    }

    NoticeQueue notices() {
        return notices;
    }

    MessageQueue messages() {
        return messages;
    }

    PlayerConnections connections() {
        return connections;
    }

    BodyLister bodies() {
        return bodies;
    }

    Entity entity(int id) {
        Entity entity = world.entity(id);
        if (entity == null) {
            throw new CallFailure(CallStatus.NO_ENTITY, String.format("there is no entity 0x%08X", id));
        }
        return entity;
    }

    void advance(double seconds) {
        messages.requireRoom();
        world.advance(seconds);
        connections.sendChanges();
    }

    void openLog(Path file, double rate) throws IOException {
        if (log != null || world.time() != 0) {
            throw new IllegalStateException("a log needs a new world, but this one has a log or has been advanced");
        }
        Replay clock = Replay.atRate(rate);
        EventLogReader reader = EventLogReader.open(file);
        log = new OpenLog(reader, clock.start(reader, world));
    }

    boolean stepLog() throws IOException {
        if (log == null) {
            throw new IllegalStateException("this world has no open log");
        }
        messages.requireRoom();
        boolean ticked = false;
        try {
            ticked = log.replay().step();
        } finally {
            if (!ticked) {
                closeLog();
            }
        }
        connections.sendChanges();
        return ticked;
    }

    void close() throws IOException {
        world.close();
        closeLog();
    }

    private void closeLog() throws IOException {
        OpenLog closing = log;
        log = null;
        if (closing != null) {
            closing.reader().close();
        }
    }
}

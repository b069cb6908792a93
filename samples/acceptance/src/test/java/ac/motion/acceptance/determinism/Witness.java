package ac.motion.acceptance.determinism;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.state.StateHash;
import ac.motion.log.EventLogWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hashes what a host can observe of the worlds that it watches: their poses, notices and messages. */
final class Witness {
    private final StateHash poses = new StateHash();
    private final StateHash notices = new StateHash();
    private final CRC32 toServer = new CRC32();
    private final CRC32 toClients = new CRC32();

    /** Builds a world and lets a script play it. The script runs its second argument after each frame. */
    void watch(WorldBuilder builder, BiConsumer<MotionWorld, Runnable> script) throws IOException {
        try (EventLogWriter server = logInto(toServer);
                EventLogWriter clients = logInto(toClients);
                MotionWorld world = builder.listener(listener())
                        .outgoing(message -> write(server, message))
                        .build()) {
            StateFeed feed = world.openFeed(1);
            script.accept(world, () -> {
                feed.sendChanges(message -> write(clients, message));
                world.entities().forEach(entity -> look(entity, world.hasGameFiles()));
                notices.add(world.time());
            });
        }
    }

    /** The four hashes: poses, notices, messages to the server, and messages to clients. */
    String hashes() {
        return "%08x %08x %08x %08x"
                .formatted((int) poses.value(), (int) notices.value(), toServer.getValue(), toClients.getValue());
    }

    private void look(Entity entity, boolean hasGameFiles) {
        Vector3f vector = new Vector3f();
        poses.add(entity.id()).add(entity.presence()).add(entity.controller()).add(entity.physicsState());
        poses.add(entity.position()).add(entity.renderPose(new Pose()));
        poses.add(entity.velocity(vector)).add(entity.measuredVelocity(vector)).add(entity.omega(vector));
        poses.add(entity.inContact())
                .add(entity.onWalkable())
                .add(entity.hasOrder())
                .add(entity.isStuck());
        poses.add(entity.style())
                .add(entity.forward())
                .add(entity.forwardSpeed())
                .add(entity.runRate());
        poses.add(entity.playingStyle()).add(entity.playingSubstate());
        poses.add(entity.animation()).add(entity.animationFrame());
        if (hasGameFiles && entity.description().setup() != 0 && entity.partCount() > 0) {
            poses.add(entity.partPose(entity.partCount() - 1, new Frame()));
        }
    }

    private WorldListener listener() {
        Class<?>[] types = {WorldListener.class};
        return (WorldListener) Proxy.newProxyInstance(getClass().getClassLoader(), types, this::hear);
    }

    private Object hear(Object listener, Method method, Object[] arguments) {
        if (!method.getName().equals("warning")) { // A warning's words are no promise.
            notices.add(method.getName().hashCode());
            for (Object argument : arguments) {
                hear(argument);
            }
        }
        return null;
    }

    private void hear(Object argument) {
        if (argument instanceof Entity entity) {
            notices.add(entity.id());
        } else if (argument instanceof Vector3fc vector) {
            notices.add(vector);
        } else if (argument instanceof Impact impact) {
            notices.add(impact.isMover()).add(impact.relativeVelocity()).add(impact.wasInContact());
        } else if (argument instanceof AnimationHook hook) {
            notices.add(hook.type());
        } else if (argument instanceof MotionCommand command) {
            notices.add(command);
        } else {
            notices.add(argument.toString().hashCode());
        }
    }

    private static EventLogWriter logInto(CRC32 checksum) throws IOException {
        return new EventLogWriter(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
    }

    private static void write(EventLogWriter log, MotionEvent message) {
        try {
            log.write(0, message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

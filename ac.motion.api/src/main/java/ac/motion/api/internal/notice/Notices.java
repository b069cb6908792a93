package ac.motion.api.internal.notice;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.body.Presence;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.entity.WorldListener;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The queue of calls that listeners are owed. Each method stands for the listener method of the same name. */
public final class Notices {
    private static final int FIRST_POOL_SIZE = 256;

    private final List<Notice> pool = new ArrayList<>();
    private final Notice unheard = new Notice();
    private final Set<String> failedCallbacks = new HashSet<>();
    private List<WorldListener> listeners = List.of();
    private int queued;
    private int delivered;

    public void addListener(WorldListener listener) {
        Objects.requireNonNull(listener, "listener");
        listeners = Stream.concat(listeners.stream(), Stream.of(listener)).toList();
    }

    public void removeListener(WorldListener listener) {
        listeners = listeners.stream().filter(other -> !other.equals(listener)).toList();
    }

    /** Makes every queued call, in order. If an {@link Error} ends the round, the next goes on after that call. */
    public void deliver() {
        while (delivered < queued) {
            Notice notice = pool.get(delivered++);
            List<WorldListener> audience = listeners;
            for (int k = 0; k < audience.size(); k++) {
                tell(audience.get(k), notice);
            }
            notice.release();
        }
        queued = 0;
        delivered = 0;
    }

    /** Logs the first exception from each kind of the host's own code. */
    public void callbackFailed(String callback, RuntimeException cause) {
        if (failedCallbacks.add(callback)) {
            log().error("{} threw. The world goes on, and logs no more of these.", callback, cause);
        }
    }

    /** Calls the host at once, and goes on if that throws. */
    public <A> void callHost(String callback, Consumer<A> call, A argument) {
        try {
            call.accept(argument);
        } catch (RuntimeException e) {
            callbackFailed(callback, e);
        }
    }

    public void created(Entity entity) {
        add((l, n) -> l.created(n.entity()), entity, null);
    }

    public void presenceChanged(Entity entity, Presence presence) {
        add((l, n) -> l.presenceChanged(n.entity(), n.detail(Presence.class)), entity, presence);
    }

    public void removed(Entity entity, RemovalReason reason) {
        add((l, n) -> l.removed(n.entity(), n.detail(RemovalReason.class)), entity, reason);
    }

    public void leftGround(Entity entity) {
        add((l, n) -> l.leftGround(n.entity()), entity, null);
    }

    public void hitGround(Entity entity, Vector3fc velocity) {
        add((l, n) -> l.hitGround(n.entity(), n.vector), entity, null).vector.set(velocity);
    }

    public void teleported(Entity entity) {
        add((l, n) -> l.teleported(n.entity()), entity, null);
    }

    public void corrected(Entity entity, float distance) {
        add((l, n) -> l.corrected(n.entity(), n.vector.x), entity, null).vector.set(distance);
    }

    public void reportFollowed(Entity entity, float shortfall) {
        add((l, n) -> l.reportFollowed(n.entity(), n.vector.x), entity, null)
                .vector
                .set(shortfall);
    }

    public void found(Entity entity, Finding finding) {
        add((l, n) -> l.found(n.entity(), n.detail(Finding.class)), entity, finding);
    }

    public void blipped(Entity entity) {
        add((l, n) -> l.blipped(n.entity()), entity, null);
    }

    public void enteredPortalSpace(Entity entity) {
        add((l, n) -> l.enteredPortalSpace(n.entity()), entity, null);
    }

    public void leftPortalSpace(Entity entity) {
        add((l, n) -> l.leftPortalSpace(n.entity()), entity, null);
    }

    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        add((l, n) -> l.collisionBegan(n.entity(), n.detail(Entity.class), n.impact), entity, other)
                .impact
                .set(impact);
    }

    public void collisionEnded(Entity entity, Entity other) {
        add((l, n) -> l.collisionEnded(n.entity(), n.detail(Entity.class)), entity, other);
    }

    public void hitEnvironment(Entity entity, Vector3fc velocity) {
        add((l, n) -> l.hitEnvironment(n.entity(), n.vector), entity, null)
                .vector
                .set(velocity);
    }

    public void hookFired(Entity entity, AnimationHook hook) {
        add((l, n) -> l.hookFired(n.entity(), n.detail(AnimationHook.class)), entity, hook);
    }

    public void orderFinished(Entity entity, MotionResult result) {
        add((l, n) -> l.orderFinished(n.entity(), n.detail(MotionResult.class)), entity, result);
    }

    public void jumpRefused(Entity entity, MotionResult reason) {
        add((l, n) -> l.jumpRefused(n.entity(), n.detail(MotionResult.class)), entity, reason);
    }

    public void motionFinished(Entity entity, MotionCommand command, boolean played) {
        add(
                played
                        ? (l, n) -> l.motionFinished(n.entity(), n.detail(MotionCommand.class), true)
                        : (l, n) -> l.motionFinished(n.entity(), n.detail(MotionCommand.class), false),
                entity,
                command);
    }

    void warning(String message) {
        add((l, n) -> l.warning(n.subject(String.class)), message, null);
    }

    void pluginFailed(String provider, RuntimeException cause) {
        add((l, n) -> l.pluginFailed(n.subject(String.class), n.detail(RuntimeException.class)), provider, cause);
    }

    private Notice add(Notice.Call call, Object subject, @Nullable Object detail) {
        if (listeners.isEmpty()) {
            return unheard;
        }
        if (queued == pool.size()) {
            growPool();
        }
        return pool.get(queued++).set(call, subject, detail);
    }

    /** Doubles it. Grown one at a time, it would allocate on every tick that is busier than any before. */
    private void growPool() {
        int size = Math.max(FIRST_POOL_SIZE, 2 * pool.size());
        while (pool.size() < size) {
            pool.add(new Notice());
        }
    }

    private void tell(WorldListener listener, Notice notice) {
        try {
            notice.tell(listener);
        } catch (RuntimeException e) {
            callbackFailed("A listener", e);
        }
    }

    /** Logging is started at the first message, so that a quiet world does not wait for it. */
    private static Logger log() {
        return LoggerFactory.getLogger(Notices.class);
    }
}

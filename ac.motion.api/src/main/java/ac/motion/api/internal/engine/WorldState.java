package ac.motion.api.internal.engine;

import ac.motion.api.body.Presence;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.SavedBody;
import ac.motion.api.internal.managers.ContributorChain;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.route.Connection;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.state.StateHash;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that a snapshot keeps and {@code stateHash()} covers. Each part copies and hashes itself. */
final class WorldState {
    private final Clock clock;
    private final ActiveArea area;
    private final Roster roster;
    private final Connection connection;
    private final @Nullable CollisionScene scene;
    private final ContributorChain contributors;
    private final Notices notices;

    WorldState(
            Clock clock,
            ActiveArea area,
            Roster roster,
            Connection connection,
            @Nullable CollisionScene scene,
            ContributorChain contributors,
            Notices notices) {
        this.clock = clock;
        this.area = area;
        this.roster = roster;
        this.connection = connection;
        this.scene = scene;
        this.contributors = contributors;
        this.notices = notices;
    }

    long hash() {
        StateHash hash = new StateHash();
        clock.hash(hash);
        area.hash(hash);
        for (int i = 0; i < roster.size(); i++) {
            roster.get(i).hash(hash);
        }
        if (scene != null) {
            scene.hash(hash);
        }
        contributors.hash(hash);
        connection.hash(hash);
        return hash.value();
    }

    /** Returns what brings the present state back. It can be run any number of times. */
    Runnable save() {
        Clock savedClock = new Clock().set(clock);
        ActiveArea savedArea = area.copy();
        List<SavedBody> savedBodies = IntStream.range(0, roster.size())
                .mapToObj(i -> new SavedBody(roster.get(i)))
                .toList();
        Object savedScene = scene == null ? null : scene.save();
        Runnable restoreContributors = contributors.save();
        Connection savedConnection = connection.copy();
        return () -> {
            restoreBodies(savedBodies);
            if (scene != null && savedScene != null) {
                scene.restore(savedScene);
            }
            restoreContributors.run();
            clock.set(savedClock);
            area.set(savedArea);
            connection.set(savedConnection);
        };
    }

    /** Entities keep their identity: those removed since come back, and those created since are removed. */
    private void restoreBodies(List<SavedBody> savedBodies) {
        Set<Body> kept = savedBodies.stream().map(SavedBody::body).collect(Collectors.toSet());
        for (int i = 0; i < roster.size(); i++) {
            Body body = roster.get(i);
            if (!kept.contains(body)) {
                body.location().setPresence(Presence.REMOVED);
                body.detach();
                notices.removed(body.entity(), RemovalReason.CLEARED);
            }
        }
        roster.clear();
        for (SavedBody saved : savedBodies) {
            Body body = saved.body();
            if (body.presence() == Presence.REMOVED) {
                notices.created(body.entity());
            } else if (body.presence() != saved.presence()) {
                notices.presenceChanged(body.entity(), saved.presence());
            }
            saved.restore();
            roster.add(body);
        }
    }
}

package ac.motion.api.internal.sim;

import ac.motion.api.body.Presence;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A simulation as it was at one moment. It can be restored any number of times. */
public final class SavedSimulation {
    private final Simulation sim;
    private final List<SavedBody> bodies = new ArrayList<>();
    private final @Nullable Object scene;
    private final BitSet asleep;
    private final double now;
    private final int viewerId;

    public SavedSimulation(Simulation sim) {
        this.sim = sim;
        for (int i = 0; i < sim.roster.size(); i++) {
            Body body = sim.roster.get(i);
            bodies.add(new SavedBody(body, new BodyState().set(body), body.interpreter.copy()));
        }
        CollisionScene live = sim.ground.scene();
        scene = live == null ? null : live.save();
        asleep = (BitSet) sim.asleep.clone();
        now = sim.now;
        viewerId = sim.viewerId;
    }

    /** Adds all that a snapshot would keep to a hash. */
    public static void hash(Simulation sim, StateHash hash) {
        hash.add(sim.now).add(sim.viewerId).add(sim.asleep.hashCode());
        for (int i = 0; i < sim.roster.size(); i++) {
            Body body = sim.roster.get(i);
            body.hashState(hash.add(body.id()).add(body.description.setup()).add(body.description.table()));
            body.interpreter.hash(hash.add(body.friction).add(body.elasticity));
            body.description.traits().forEach(hash::add);
        }
        CollisionScene scene = sim.ground.scene();
        if (scene != null) {
            scene.hash(hash);
        }
    }

    /** Entities keep their identity: those removed since come back, and those created since are removed. */
    public void restore() {
        Set<Body> kept = bodies.stream().map(SavedBody::body).collect(Collectors.toSet());
        for (int i = 0; i < sim.roster.size(); i++) {
            Body body = sim.roster.get(i);
            if (!kept.contains(body)) {
                body.presence = Presence.REMOVED;
                body.holder = null;
                sim.notices.removed(body.entity, RemovalReason.CLEARED);
            }
        }
        sim.roster.clear();
        for (SavedBody saved : bodies) {
            if (saved.body.presence == Presence.REMOVED) {
                sim.notices.created(saved.body.entity);
            } else if (saved.body.presence != saved.state.presence) {
                sim.notices.presenceChanged(saved.body.entity, saved.state.presence);
            }
            saved.body.set(saved.state);
            saved.body.interpreter.set(saved.interpreter);
            sim.roster.add(saved.body);
        }
        CollisionScene live = sim.ground.scene();
        if (live != null && scene != null) {
            live.restore(scene);
        }
        sim.asleep.clear();
        sim.asleep.or(asleep);
        sim.setNow(now);
        sim.viewerId = viewerId;
    }

    private record SavedBody(Body body, BodyState state, Interpreter interpreter) {}
}

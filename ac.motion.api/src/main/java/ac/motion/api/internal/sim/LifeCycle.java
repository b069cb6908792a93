package ac.motion.api.internal.sim;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionResult;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.profile.Locomotion;
import ac.motion.api.space.CellId;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.Playbacks;
import org.jspecify.annotations.Nullable;

/** Makes bodies, cuts their ties when they teleport, and removes them. */
public final class LifeCycle {
    private static final double OUT_OF_VIEW_SECONDS = 25;

    private final Simulation sim;

    LifeCycle(Simulation sim) {
        this.sim = sim;
    }

    /** Makes a body that is not in the world yet. */
    public Body create(Spawn spawn) {
        Setup setup = spawn.setup() == 0 ? null : sim.plugins.assets().setup(spawn.setup());
        if (setup == null && spawn.setup() != 0) {
            warnOfMissing("setup", spawn.setup());
        }
        MotionTable table = tableFor(spawn, setup);
        Playback playback = playbackFor(table, setup);
        Body body = new Body(sim, spawn, setup, playback, table != null && playback != null);
        body.controller = spawn.controller();
        body.scale = spawn.scale();
        body.placement = spawn.placement();
        body.lastInView = sim.now;
        body.stamps.setAll(spawn.stamps());
        body.adjusters = sim.chain.create();
        sim.roster.add(body);
        sim.notices.created(body.entity);
        // It starts in the air under the default state, so a creature without gravity stays in its falling cycle.
        body.interpreter.reapply();
        body.interpreter.rememberRunRate(spawn.runRate());
        boolean hasTree = setup != null && setup.hasPhysicsTree();
        sim.states.setPhysicsState(body, spawn.physicsState() | (hasTree ? PhysicsState.HAS_PHYSICS_BSP : 0));
        sim.ground.add(body);
        return body;
    }

    /** Ends all that ties a body to where it is. Retail: {@code teleport_hook}. */
    public void cutTies(Body body) {
        sim.orders.cancel(body, MotionResult.TELEPORTED);
        sim.chain.unstick(body);
        sim.chain.stopInterpolating(body);
        sim.chain.unconstrain(body);
        sim.targets.stopWatching(body);
        sim.targets.vanish(body, false);
        sim.contacts.endAll(body);
    }

    /** Forgets the velocity that has been seen so far, if the profile predicts from it. */
    public void restartPrediction(Body body) {
        if (sim.profile.locomotion() == Locomotion.PREDICTED_VELOCITY) {
            body.reckoning = new DeadReckoning();
            body.reckoning.restart(body.pose, sim.now);
        }
    }

    public void remove(Body body, RemovalReason reason) {
        sim.orders.cancel(body, MotionResult.INTERRUPTED);
        body.interpreter.requests().abandon();
        sim.chain.unstick(body);
        sim.targets.stopWatching(body);
        sim.targets.vanish(body, true);
        sim.contacts.endAll(body);
        body.children.forEach(sim.holding::putAway);
        sim.holding.detach(body);
        sim.ground.remove(body);
        sim.roster.remove(body);
        body.presence = Presence.REMOVED;
        body.cut();
        sim.notices.removed(body.entity, reason);
    }

    public void removeAll() {
        while (sim.roster.size() > 0) {
            remove(sim.roster.get(sim.roster.size() - 1), RemovalReason.CLEARED);
        }
        sim.asleep.clear();
        sim.viewerId = 0;
    }

    void setPresence(Body body, Presence presence) {
        if (body.presence != presence) {
            body.presence = presence;
            body.rest();
            sim.notices.presenceChanged(body.entity, presence);
        }
    }

    /** A body is in view from the viewer's landblock and the eight around it, which is what servers tell a client of. */
    void dropOutOfView(@Nullable Body viewer) {
        int here = viewer == null ? CellId.NOWHERE : viewer.pose.cell();
        for (int i = sim.roster.size() - 1; i >= 0; i--) {
            Body body = sim.roster.get(i);
            int there = body.pose.cell();
            int blocks = Math.max(
                    Math.abs(CellId.blockX(here) - CellId.blockX(there)),
                    Math.abs(CellId.blockY(here) - CellId.blockY(there)));
            if (blocks <= 1 || here == CellId.NOWHERE || there == CellId.NOWHERE) {
                body.lastInView = sim.now;
            } else if (sim.now - body.lastInView > OUT_OF_VIEW_SECONDS && body.holder == null) {
                removeWithChildren(body);
                i = Math.min(i, sim.roster.size());
            }
        }
    }

    private void removeWithChildren(Body body) {
        body.children.forEach(this::removeWithChildren);
        remove(body, RemovalReason.OUT_OF_VIEW);
    }

    private @Nullable MotionTable tableFor(Spawn spawn, @Nullable Setup setup) {
        if (sim.plugins.animator() == null) {
            return null;
        }
        int id = spawn.table() != 0 || setup == null ? spawn.table() : setup.defaultTable();
        MotionTable table = id == 0 ? null : sim.plugins.assets().table(id);
        if (table == null && id != 0) {
            warnOfMissing("motion table", id);
        }
        return table == null && spawn.traits().contains(Trait.CREATURE)
                ? sim.plugins.assets().standIn()
                : table;
    }

    private @Nullable Playback playbackFor(@Nullable MotionTable table, @Nullable Setup setup) {
        Opened<Playbacks> animator = sim.plugins.animator();
        if (animator == null || (table == null && (setup == null || setup.defaultAnimation() == null))) {
            return null;
        }
        try {
            return animator.instance().create(table, setup);
        } catch (RuntimeException e) {
            sim.warnings.pluginFailed(animator.id(), e);
            return null;
        }
    }

    private void warnOfMissing(String what, int id) {
        if (sim.plugins.expectsFiles()) {
            sim.warnings.warnOfMissing(what, id);
        }
    }
}

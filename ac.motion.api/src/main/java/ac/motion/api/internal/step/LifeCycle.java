package ac.motion.api.internal.step;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.physics.Obstacles;

/** Brings bodies into a world, and removes them. */
public final class LifeCycle {
    private final BodyFactory factory;
    private final Roster roster;
    private final Clock clock;
    private final Obstacles obstacles;
    private final AttributeChanges attributes;
    private final Ties ties;
    private final Holding holding;
    private final Notices notices;

    public LifeCycle(
            BodyFactory factory,
            Roster roster,
            Clock clock,
            Obstacles obstacles,
            AttributeChanges attributes,
            Ties ties,
            Holding holding,
            Notices notices) {
        this.factory = factory;
        this.roster = roster;
        this.clock = clock;
        this.obstacles = obstacles;
        this.attributes = attributes;
        this.ties = ties;
        this.holding = holding;
        this.notices = notices;
    }

    /** Creates a body that is in no cell yet. */
    public Body create(Spawn spawn) {
        Body body = factory.make(spawn);
        body.activity().setLastInView(clock.now());
        roster.add(body);
        notices.created(body.entity());
        // It starts in the air under the default state, so a creature without gravity stays in its falling cycle.
        body.interpreter().reapply();
        body.interpreter().rememberRunRate(spawn.runRate());
        Setup setup = body.setup();
        boolean hasTree = setup != null && setup.hasPhysicsTree();
        attributes.setPhysicsState(body, spawn.physicsState() | (hasTree ? PhysicsState.HAS_PHYSICS_BSP : 0));
        obstacles.add(body);
        return body;
    }

    public void remove(Body body, RemovalReason reason) {
        ties.cutForGood(body);
        body.held().forEach(holding::putAway);
        body.detach();
        obstacles.remove(body);
        roster.remove(body);
        body.location().setPresence(Presence.REMOVED);
        body.location().forgetPrevious();
        notices.removed(body.entity(), reason);
    }

    public void removeAll() {
        while (roster.size() > 0) {
            remove(roster.get(roster.size() - 1), RemovalReason.CLEARED);
        }
    }
}

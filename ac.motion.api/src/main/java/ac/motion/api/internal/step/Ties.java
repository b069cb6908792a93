package ac.motion.api.internal.step;

import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.managers.Targets;
import ac.motion.api.internal.physics.Collisions;

/** Ends what ties a body to where it is and to other bodies, when it teleports or is removed. */
public final class Ties {
    private final Orders orders;
    private final Contributors contributors;
    private final Targets targets;
    private final Collisions collisions;

    public Ties(Orders orders, Contributors contributors, Targets targets, Collisions collisions) {
        this.orders = orders;
        this.contributors = contributors;
        this.targets = targets;
        this.collisions = collisions;
    }

    /** Retail: {@code teleport_hook}. */
    public void cutForTeleport(Body body) {
        orders.cancel(body, MotionResult.TELEPORTED);
        contributors.unstick(body);
        contributors.stopInterpolating(body);
        contributors.unconstrain(body);
        body.stopWatching();
        targets.vanish(body, false);
        collisions.endAll(body);
    }

    void cutForGood(Body body) {
        orders.cancel(body, MotionResult.INTERRUPTED);
        body.interpreter().requests().abandon();
        contributors.unstick(body);
        body.stopWatching();
        targets.vanish(body, true);
        collisions.endAll(body);
    }
}

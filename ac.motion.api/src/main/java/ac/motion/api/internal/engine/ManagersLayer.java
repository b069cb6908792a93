package ac.motion.api.internal.engine;

import ac.motion.api.internal.managers.BlipPermit;
import ac.motion.api.internal.managers.ContributorChain;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.GroundEdges;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.managers.SteadyVelocity;
import ac.motion.api.internal.managers.Targets;
import ac.motion.api.internal.plugin.Guard;

/** Puts the managers together. */
record ManagersLayer(
        BlipPermit blipPermit,
        ContributorChain chain,
        Contributors contributors,
        Orders orders,
        Targets targets,
        GroundEdges groundEdges,
        SteadyVelocity steadyVelocity) {
    static ManagersLayer build(Foundation base, PhysicsLayer physics) {
        BlipPermit blipPermit = new BlipPermit();
        ContributorChain chain = new ContributorChain(base.plugins().contributors(), blipPermit, base.warnings());
        Contributors contributors = new Contributors(chain, base.roster(), base.clock());
        Orders orders = new Orders(Guard.of(base.plugins().driver(), base.warnings()), base.notices());
        return new ManagersLayer(
                blipPermit,
                chain,
                contributors,
                orders,
                new Targets(orders, contributors, base.roster(), base.clock()),
                new GroundEdges(physics.flight(), orders, base.notices()),
                new SteadyVelocity(contributors, Guard.of(base.plugins().animator(), base.warnings())));
    }
}

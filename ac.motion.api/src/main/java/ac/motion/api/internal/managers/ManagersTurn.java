package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Body;

/** What follows each substep's commit. A command given here first moves the body in the next substep. */
public final class ManagersTurn {
    private final Targets targets;
    private final Orders orders;
    private final ContributorChain chain;

    public ManagersTurn(Targets targets, Orders orders, ContributorChain chain) {
        this.targets = targets;
        this.orders = orders;
        this.chain = chain;
    }

    /** The substep lasted {@code dt} seconds, up to the time {@code end}. */
    public void take(Body body, float dt, double end) {
        targets.poll(body, end);
        orders.steer(body);
        body.interpreter().requests().finishIdle();
        chain.endSubstep(body, dt, end);
    }
}

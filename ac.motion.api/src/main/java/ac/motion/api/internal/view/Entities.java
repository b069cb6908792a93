package ac.motion.api.internal.view;

import ac.motion.api.entity.Entity;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.check.OwnerThread;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.SteadyVelocity;
import org.joml.Vector3f;

/** Makes each body's entity, and answers what an entity cannot read from its body alone. */
public final class Entities {
    private final Rendering rendering;
    private final Contributors contributors;
    private final SteadyVelocity steady;
    private final Clock clock;
    private final OwnerThread owner;

    public Entities(
            Rendering rendering, Contributors contributors, SteadyVelocity steady, Clock clock, OwnerThread owner) {
        this.rendering = rendering;
        this.contributors = contributors;
        this.steady = steady;
        this.clock = clock;
        this.owner = owner;
    }

    public Entity entityFor(Body body) {
        return new EntityHandle(body, this);
    }

    Rendering rendering() {
        owner.check();
        return rendering;
    }

    void requireOwner() {
        owner.check();
    }

    double now() {
        return clock.now();
    }

    boolean isStuck(Body body) {
        return contributors.isStuck(body);
    }

    Vector3f steadyVelocity(Body body, Vector3f dest) {
        owner.check();
        return steady.of(body, dest);
    }
}

package ac.motion.api.internal.body;

import ac.motion.api.command.Movement;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.SteeringContext;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import org.jspecify.annotations.Nullable;

/** A body's steering, with the order that it was last given. */
public final class Pilot implements Restorable<Pilot> {
    private Steering steering;
    private final SteeringContext context;
    private Movement order;

    public Pilot(Steering steering, SteeringContext context, Movement order) {
        this.steering = steering;
        this.context = context;
        this.order = order;
    }

    public Steering steering() {
        return steering;
    }

    /** The body as the steering is shown it. */
    public SteeringContext context() {
        return context;
    }

    /** The order under way, if any. */
    public @Nullable Movement order() {
        return steering.isActive() ? order : null;
    }

    /** Takes a new order, and the steering that is to carry it out. */
    public void take(Movement order, Steering steering) {
        this.steering = steering;
        this.order = order;
    }

    @Override
    public Pilot copy() {
        return new Pilot(steering.copy(), context, order);
    }

    @Override
    public void hash(StateHash hash) {
        steering.hash(hash);
    }
}

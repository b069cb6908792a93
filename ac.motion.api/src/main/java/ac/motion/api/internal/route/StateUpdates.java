package ac.motion.api.internal.route;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.step.Holding;

/** Applies a server's changes to an entity's physics state, and to who holds it. */
public final class StateUpdates {
    private final AttributeChanges attributes;
    private final Holding holding;
    private final PortalSpace portalSpace;

    public StateUpdates(AttributeChanges attributes, Holding holding, PortalSpace portalSpace) {
        this.attributes = attributes;
        this.holding = holding;
        this.portalSpace = portalSpace;
    }

    Outcome state(Body body, StateUpdate update) {
        if (!body.stamps().advance(update.stamps(), Stamp.STATE)) {
            return Outcome.STALE;
        }
        if ((body.physicsState() & ~update.physicsState() & PhysicsState.HIDDEN) != 0) {
            portalSpace.arrive(body);
        }
        attributes.setPhysicsState(body, update.physicsState());
        return Outcome.APPLIED;
    }

    Outcome pickup(Body body, Pickup pickup) {
        if (!body.stamps().advance(pickup.stamps(), Stamp.POSITION)) {
            return Outcome.STALE;
        }
        holding.putAway(body);
        return Outcome.APPLIED;
    }

    Outcome attach(Body thing, Body holder, Attach attach) {
        if (!thing.stamps().advance(attach.stamps(), Stamp.POSITION)) {
            return Outcome.STALE;
        }
        if (!holding.attach(thing, holder, attach.slot())) {
            return Outcome.REFUSED;
        }
        thing.attributes().setPlacement(attach.placement());
        return Outcome.APPLIED;
    }
}

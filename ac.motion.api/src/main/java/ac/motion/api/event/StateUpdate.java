package ac.motion.api.event;

import ac.motion.api.body.PhysicsState;
import java.util.List;

/** Replaces an entity's physics state. It carries the instance and state stamps. Retail: SetState. */
public final class StateUpdate extends MotionEvent {
    private final int physicsState;

    private StateUpdate(int id, Stamps stamps, int physicsState) {
        super(id, stamps);
        this.physicsState = physicsState;
    }

    /** The event, with no stamps. */
    public static StateUpdate of(int id, int physicsState) {
        return new StateUpdate(id, Stamps.NONE, physicsState);
    }

    /** The same event, with these stamps. */
    public StateUpdate withStamps(Stamps stamps) {
        return new StateUpdate(id(), stamps, physicsState);
    }

    /** The new {@link PhysicsState} bits. */
    public int physicsState() {
        return physicsState;
    }

    @Override
    List<?> values() {
        return List.of(physicsState);
    }
}

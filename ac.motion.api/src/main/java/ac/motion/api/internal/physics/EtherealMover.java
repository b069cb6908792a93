package ac.motion.api.internal.physics;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Mover;

/** A mover as it would be if it were ethereal, so that only the world itself is in its way. */
record EtherealMover(Mover solid) implements Mover {
    @Override
    public int id() {
        return solid.id();
    }

    @Override
    public Setup shape() {
        return solid.shape();
    }

    @Override
    public float scale() {
        return solid.scale();
    }

    @Override
    public int physicsState() {
        return solid.physicsState() | PhysicsState.ETHEREAL;
    }

    @Override
    public boolean has(Trait trait) {
        return solid.has(trait);
    }
}

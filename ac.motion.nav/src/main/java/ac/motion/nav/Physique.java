package ac.motion.nav;

import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Mover;
import java.util.List;

/**
 * All that decides where a body can walk. Bodies of equal physique share what has been learnt.
 *
 * @param id 0, unless where it can walk depends on who it is: a player may be barred from a house, and a body that is no
 *     creature is a barrier to all but itself
 */
record Physique(Setup shape, float scale, int physicsState, boolean mayBeBarred, int id) implements Mover {
    private static final int RELEVANT_STATE = PhysicsState.ETHEREAL | PhysicsState.GRAVITY | PhysicsState.EDGE_SLIDE;

    static Physique of(Mover mover) {
        boolean mayBeBarred = mover.has(Trait.PLAYER) && !mover.has(Trait.IGNORES_BARRIERS);
        int id = mayBeBarred || !mover.has(Trait.CREATURE) ? mover.id() : 0;
        return new Physique(mover.shape(), mover.scale(), mover.physicsState() & RELEVANT_STATE, mayBeBarred, id);
    }

    @Override
    public boolean has(Trait trait) {
        return trait == Trait.CREATURE || (trait == Trait.PLAYER && mayBeBarred);
    }

    /** How far its spheres reach from its upright axis, in metres. */
    float girth() {
        float girth = 0;
        for (Sphere sphere : shape.spheres()) {
            girth = Math.max(girth, Math.abs(sphere.x()) + Math.abs(sphere.y()) + sphere.radius());
        }
        return girth * scale;
    }

    /** The height of its highest sphere's centre, in metres. */
    float eyeHeight() {
        float height = 0;
        for (Sphere sphere : shape.spheres()) {
            height = Math.max(height, sphere.z());
        }
        return height * scale;
    }

    /** A stouter body with the same steps. Its foot stands where this one's does, and its head is no higher. */
    Physique widenedBy(float metres) {
        float more = metres / scale;
        Setup.Builder wider =
                Setup.builder(shape.id()).stepUpHeight(shape.stepUpHeight()).stepDownHeight(shape.stepDownHeight());
        List<Sphere> spheres = shape.spheres();
        for (int i = 0; i < spheres.size(); i++) {
            Sphere sphere = spheres.get(i);
            float z = i == 0
                    ? sphere.z() + more
                    : Math.max(sphere.z() - more, spheres.get(0).z() + more);
            wider.addSphere(Sphere.of(sphere.x(), sphere.y(), z, sphere.radius() + more));
        }
        return new Physique(wider.build(), scale, physicsState, mayBeBarred, id);
    }
}

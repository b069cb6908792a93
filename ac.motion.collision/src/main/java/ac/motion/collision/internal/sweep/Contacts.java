package ac.motion.collision.internal.sweep;

import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.collision.internal.geometry.Vec;

/** What the mover rests on and has run into, so far in a sweep. Retail: {@code COLLISIONINFO}. */
final class Contacts {
    /** What this step rests on. */
    final Ground ground = new Ground();

    /** What the step before rested on. */
    final Ground remembered = new Ground();

    final Vec collisionNormal = new Vec();
    final Vec slidingNormal = new Vec();
    boolean collided;
    boolean sliding;
    int stalls;

    /** Whether the step before ended in contact. */
    boolean wasInContact;

    /** Whether the step before ended on walkable ground. */
    boolean wasOnWalkable;

    /** Whether an edge, or a creature under its foot, has held the mover back in this sweep. */
    boolean mayBeOnNothing;

    void clear() {
        mayBeOnNothing = false;
        ground.forget();
        remembered.forget();
        collided = false;
        sliding = false;
        stalls = 0;
        wasInContact = false;
        wasOnWalkable = false;
    }

    void read(Footing footing, Support support) {
        remembered.read(footing);
        wasInContact = support != Support.NONE && footing.hasPlane();
        wasOnWalkable = wasInContact && support == Support.WALKABLE;
        ground.copy(remembered);
        ground.exists = wasInContact;
        sliding = footing.isSliding();
        slidingNormal.set(footing.slideX(), footing.slideY(), 0);
        stalls = footing.stalls();
    }

    void write(SweepResult result) {
        ground.write(result.footing().setStalls(stalls));
        if (sliding) {
            result.footing().setSliding(slidingNormal.x, slidingNormal.y);
        }
        if (collided) {
            result.setCollisionNormal(collisionNormal.x, collisionNormal.y, collisionNormal.z);
        }
    }

    void collide(double nx, double ny, double nz) {
        collided = true;
        collisionNormal.set(nx, ny, nz).normalizeOrZero();
    }

    void collide(Vec normal) {
        collide(normal.x, normal.y, normal.z);
    }

    /** Makes this step the step before. */
    void closeStep() {
        remembered.copy(ground);
        wasInContact = ground.exists;
        wasOnWalkable = ground.exists && ground.z >= Footing.WALKABLE_Z;
    }
}

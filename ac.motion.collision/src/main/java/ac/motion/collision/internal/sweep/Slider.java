package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.collision.internal.geometry.Vec;

/** Turns a step aside along an obstacle. It takes back all motion toward it, and does not move up to touch it. */
final class Slider {
    private final TrialPosition trial;
    private final Contacts contacts;
    private final Vec travel = new Vec();
    private final Vec crease = new Vec();

    Slider(Workspace work) {
        trial = work.trial;
        contacts = work.contacts;
    }

    /** Slides against a normal, which need not be of unit length. Retail: {@code slide_sphere}. */
    Answer slide(Vec normal) {
        trial.travel(travel);
        return deflect(normal);
    }

    /** The same, by the head's travel and not the foot's. */
    Answer slideHead(Vec normal) {
        trial.headTravel(travel);
        return deflect(normal);
    }

    private Answer deflect(Vec normal) {
        if (normal.x == 0 && normal.y == 0 && normal.z == 0) {
            trial.now.addScaled(travel, -0.5);
            return Answer.MOVED;
        }
        contacts.collide(normal);
        Ground ground = contacts.ground.exists ? contacts.ground : contacts.remembered;
        double squared = ground.exists ? crease.set(normal).cross(ground).lengthSquared() : 0;
        if (squared >= EPSILON) {
            crease.scale(crease.dot(travel) / squared);
            if (crease.lengthSquared() < EPSILON) {
                return Answer.BLOCKED;
            }
            trial.now.addScaled(crease.subtract(travel), 1);
            return Answer.SLID;
        }
        if (!ground.exists || normal.dot(ground) >= 0) {
            trial.now.addScaled(normal, -normal.dot(travel));
            return Answer.SLID;
        }
        if (travel.scale(-1).normalize()) {
            contacts.collide(travel);
        }
        return Answer.BLOCKED;
    }
}

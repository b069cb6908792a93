package ac.motion.collision.internal.sweep;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Obstacle;
import ac.motion.collision.internal.crowd.Occupant;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.land.Prop;

/** Decides whether the mover meets an object, by which shapes, and what is reported. Nothing is ever pushed. */
final class ObjectCollider {
    private final Workspace work;
    private final TreeCollider trees;
    private final SphereCollider spheres;
    private final CylinderCollider cylinders;
    private final Space scratch = new Space();

    ObjectCollider(Workspace work, TreeCollider trees, Prober prober, Slider slider) {
        this.work = work;
        this.trees = trees;
        spheres = new SphereCollider(work, prober, slider);
        cylinders = new CylinderCollider(work, prober, slider);
    }

    Answer test(Prop prop) {
        Answer answer = testShapes(prop, work.mode, false);
        if (answer != Answer.CLEAR && work.mode != Mode.PROBE) {
            work.noteEnvironment();
        }
        return answer;
    }

    Answer test(Occupant occupant) {
        Obstacle body = occupant.body();
        int state = body.physicsState();
        boolean isStatic = (state & PhysicsState.STATIC) != 0;
        boolean ghostly = (state & PhysicsState.ETHEREAL) != 0 || (work.is(PhysicsState.ETHEREAL) && !isStatic);
        if ((ghostly && work.mode == Mode.PROBE) || work.exemptions.passesThrough(work.mover(), body)) {
            return Answer.CLEAR;
        }
        boolean creature = body.has(Trait.CREATURE);
        Answer answer = testShapes(occupant, ghostly ? Mode.TOUCH : work.mode, creature);
        if (answer == Answer.CLEAR || work.mode == Mode.PROBE) {
            return answer;
        }
        if (isStatic) {
            work.noteEnvironment();
            return answer;
        }
        work.result.touch(body);
        if (ghostly || (creature && work.ignoresCreatures())) {
            work.contacts.collided = false;
            // A slide round an ignored creature has still moved the trial. Retail does not test that against the walls.
            return answer == Answer.BLOCKED || work.keepsRetailFaults ? Answer.CLEAR : answer;
        }
        return answer;
    }

    private Answer testShapes(Solid solid, Mode mode, boolean creature) {
        Setup setup = solid.setup();
        Answer answer = Answer.CLEAR;
        if (solid.usesTrees()) {
            for (int part = 0; part < setup.partCount() && answer == Answer.CLEAR; part++) {
                IndexedTree tree = solid.tree(part);
                if (tree != null) {
                    answer = trees.testPart(tree, solid.part(part, scratch), mode, true);
                }
            }
        } else if (!setup.cylinders().isEmpty()) {
            for (int i = 0; i < setup.cylinders().size() && answer == Answer.CLEAR; i++) {
                answer = cylinders.test(setup.cylinders().get(i), solid, mode);
            }
        } else {
            for (int i = 0; i < setup.spheres().size() && answer == Answer.CLEAR; i++) {
                answer = spheres.test(setup.spheres().get(i), solid, mode, !creature);
            }
        }
        return answer;
    }
}

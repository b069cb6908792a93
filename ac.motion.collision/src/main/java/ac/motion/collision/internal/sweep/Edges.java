package ac.motion.collision.internal.sweep;

import ac.motion.api.collision.Footing;
import ac.motion.collision.internal.geometry.Vec;

/** Keeps a walker on its ground when it steps over a cliff or a ledge. Retail: {@code edge_slide}. */
final class Edges {
    private final Workspace work;
    private final Prober prober;
    private final Slider slider;
    private final Vec normal = new Vec();
    private final Vec scratch = new Vec();

    Edges(Workspace work, Prober prober, Slider slider) {
        this.work = work;
        this.prober = prober;
        this.slider = slider;
    }

    /** Whether a mover whose probes found no ground is held back, and does not simply leave the ground. */
    boolean holdBack() {
        Ground found = work.contacts.ground;
        return work.contacts.wasOnWalkable
                && work.keepsOffEdges()
                && (!found.exists || found.z < Footing.WALKABLE_Z || work.ledge.exists());
    }

    /** Takes the probes back, and turns the step along the edge. */
    Answer slideAlong() {
        work.contacts.mayBeOnNothing = true;
        Ground found = work.contacts.ground;
        boolean tooSteep = found.exists && found.z < Footing.WALKABLE_Z;
        Answer answer;
        if (tooSteep) {
            normal.set(found);
            work.backOut();
            answer = slideAlongCliff();
        } else {
            boolean leftTheFloor = !work.ledge.exists();
            if (leftTheFloor) {
                lookBack();
            }
            work.backOut();
            if (leftTheFloor) {
                work.ledge.moveFoot(work.trial.now.cell, work.trial.foot(scratch));
            }
            answer = slideAlongLedge();
        }
        work.ledge.forget();
        return answer;
    }

    /** Probes where the step began, only to learn which polygon it has left. */
    private void lookBack() {
        work.trial.now.addScaled(work.trial.acceptedFoot(normal).subtract(work.trial.foot(scratch)), 1);
        prober.stepDown(work.descent.length, Footing.WALKABLE_Z);
    }

    /**
     * At the top of a drop this cancels the part of the step that crosses the edge. At the foot of a rise it doubles
     * it, as retail does: the step is then refused, and the sliding normal steers the next ones.
     */
    private Answer slideAlongCliff() {
        normal.cross(work.contacts.remembered);
        if (!normal.set(-normal.y, normal.x, 0).normalize()) {
            return Answer.CLEAR;
        }
        double across = normal.dot(work.trial.travel(scratch));
        work.trial.now.addScaled(normal, -Math.abs(across));
        work.contacts.collide(across > 0 ? normal.scale(-1) : normal);
        return Answer.MOVED;
    }

    private Answer slideAlongLedge() {
        if (!work.ledge.crossedEdge(normal)) {
            return Answer.BLOCKED;
        }
        return slider.slide(normal.dot(work.trial.travel(scratch)) > 0 ? normal.scale(-1) : normal);
    }
}

package ac.motion.collision.internal.sweep;

import ac.motion.api.asset.Polygon;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.FloorSearch;
import ac.motion.collision.internal.geometry.FootingSearch;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.PolygonIndex;
import ac.motion.collision.internal.geometry.SolidSearch;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.StrikeSearch;
import ac.motion.collision.internal.geometry.Unsticker;
import ac.motion.collision.internal.geometry.Vec;

/** Tests the trial against a physics tree, in the tree's own space. Retail: {@code BSPTREE::find_collisions}. */
final class TreeCollider {
    private final Workspace work;
    private final Prober prober;
    private final Slider slider;
    private final SolidSearch solid = new SolidSearch();
    private final StrikeSearch strike = new StrikeSearch();
    private final FloorSearch floor = new FloorSearch();
    private final FootingSearch footing = new FootingSearch();
    private final Unsticker unsticker = new Unsticker();
    private final Ball foot = new Ball();
    private final Ball head = new Ball();
    private final Vec footAtFirst = new Vec();
    private final Vec motion = new Vec();
    private final Vec normal = new Vec();
    private long nearFoot;
    private long nearHead;

    TreeCollider(Workspace work, Prober prober, Slider slider) {
        this.work = work;
        this.prober = prober;
        this.slider = slider;
    }

    /** Tests a room's tree. With {@code checkCentre}, a sphere whose centre is inside the solid has no room. */
    Answer test(IndexedTree tree, Space space, Mode mode, boolean checkCentre) {
        bringIn(space);
        return answer(tree, space, mode, checkCentre);
    }

    /** Tests the tree of a part of an object or a building, which counts only within its bounds. */
    Answer testPart(IndexedTree tree, Space space, Mode mode, boolean checkCentre) {
        bringIn(space);
        return tree.isReachedBy(foot) || tree.isReachedBy(head) ? answer(tree, space, mode, checkCentre) : Answer.CLEAR;
    }

    private void bringIn(Space space) {
        int cell = work.trial.now.cell;
        footAtFirst.set(space.pointIn(cell, work.trial.freshFoot(foot)));
        space.pointIn(cell, work.trial.freshHead(head));
        foot.radius = work.figure.foot.radius / space.scale();
        head.radius = work.figure.head.radius / space.scale();
    }

    private Answer answer(IndexedTree tree, Space space, Mode mode, boolean checkCentre) {
        Descent descent = work.descent;
        return switch (mode) {
            case FIT, TOUCH -> blockedIf(isInTheWay(tree, checkCentre));
            case SUPPORT -> blockedIf(footing.finds(tree, foot, near(tree), space.up(), descent.allowance));
            case UNSTICK -> unstick(tree, space, checkCentre);
            case PROBE -> {
                motion.set(space.up()).scale(-descent.length * descent.unspent / space.scale());
                yield rest(tree, space);
            }
            case MOVE -> touchesAny(tree) ? move(tree, space) : Answer.CLEAR;
        };
    }

    /** Finds the polygons that each sphere may touch, and tells whether there are any. */
    private boolean touchesAny(IndexedTree tree) {
        nearFoot = touching(tree, foot);
        nearHead = work.figure.hasHead() ? touching(tree, head) : 0;
        boolean any = (nearFoot | nearHead) != 0;
        if (work.clearSpot.isWatching() && (any || buriesEither(tree))) {
            work.clearSpot.stopWatching();
        }
        return any;
    }

    private long touching(IndexedTree tree, Ball ball) {
        return work.takesShortCuts ? tree.polygons().touching(ball) : PolygonIndex.ALL;
    }

    private long near(IndexedTree tree) {
        return work.takesShortCuts ? tree.polygons().near(foot) : PolygonIndex.ALL;
    }

    private boolean buriesEither(IndexedTree tree) {
        return tree.buries(foot) || (work.figure.hasHead() && tree.buries(head));
    }

    private boolean isInTheWay(IndexedTree tree, boolean checkCentre) {
        return (touchesAny(tree) && (solid.finds(tree, foot, nearFoot) || solid.finds(tree, head, nearHead)))
                || (checkCentre && buriesEither(tree));
    }

    private Answer move(IndexedTree tree, Space space) {
        space.pointIn(work.trial.accepted.cell, work.trial.acceptedFoot(motion))
                .scale(-1)
                .addScaled(foot, 1);
        if (work.pending.landing) {
            return rest(tree, space);
        }
        return work.contacts.wasInContact ? walk(tree, space) : fly(tree, space);
    }

    private Answer walk(IndexedTree tree, Space space) {
        Polygon atFoot = strike.find(tree, foot, nearFoot, motion);
        if (atFoot != null && strike.wasHeadOn()) {
            return prober.stepUp(space.normalOut(atFoot.plane(), normal));
        }
        if (!work.figure.hasHead()) {
            return Answer.CLEAR;
        }
        Polygon atHead = strike.find(tree, head, nearHead, motion);
        if (atHead != null && strike.wasHeadOn()) {
            return slider.slide(space.normalOut(atHead.plane(), normal));
        }
        Polygon brushed = atHead != null ? atHead : atFoot;
        if (brushed != null) {
            work.pending.noteBackFace(space.normalOut(brushed.plane(), normal), atHead != null);
        }
        return Answer.CLEAR;
    }

    private Answer fly(IndexedTree tree, Space space) {
        Polygon atFoot = strike.find(tree, foot, nearFoot, motion);
        if (atFoot != null) {
            space.normalOut(atFoot.plane(), normal);
            return work.stopsAtImpact() ? work.block(normal) : work.beginLanding(normal);
        }
        Polygon atHead =
                work.figure.hasHead() && !work.stopsAtImpact() ? strike.find(tree, head, nearHead, motion) : null;
        return atHead == null ? Answer.CLEAR : work.block(space.normalOut(atHead.plane(), normal));
    }

    private Answer rest(IndexedTree tree, Space space) {
        Descent descent = work.descent;
        Polygon found = floor.find(tree, foot, near(tree), motion, space.up(), descent.allowance, descent.unspent);
        if (found == null) {
            return Answer.CLEAR;
        }
        descent.unspent = floor.unspent();
        followFoot(space);
        work.ledge.set(found, space, foot);
        work.contacts.ground.setPlane(found.plane(), space, work.trial.now.cell, motion);
        return Answer.MOVED;
    }

    private Answer unstick(IndexedTree tree, Space space, boolean checkCentre) {
        Unsticker.Outcome outcome = unsticker.free(tree, foot, work.figure.hasHead() ? head : null, checkCentre);
        if (outcome != Unsticker.Outcome.FREED) {
            return blockedIf(outcome == Unsticker.Outcome.STUCK);
        }
        followFoot(space);
        return Answer.MOVED;
    }

    /** Moves the trial as a search has moved the foot. */
    private void followFoot(Space space) {
        work.trial.now.addScaled(space.directionOut(motion.set(foot).subtract(footAtFirst)), space.scale());
    }

    private static Answer blockedIf(boolean blocked) {
        return blocked ? Answer.BLOCKED : Answer.CLEAR;
    }
}

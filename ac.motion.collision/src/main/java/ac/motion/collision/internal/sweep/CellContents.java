package ac.motion.collision.internal.sweep;

import ac.motion.collision.internal.crowd.BodySearch;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.land.Cell;
import ac.motion.collision.internal.land.LandCell;
import ac.motion.collision.internal.land.Prop;
import ac.motion.collision.internal.land.Room;
import ac.motion.collision.internal.land.Shell;

/** Tests the trial against all that one cell holds, in retail's order, up to the first thing that objects. */
final class CellContents {
    private final Workspace work;
    private final Crowd crowd;
    private final BodySearch search;
    private final TerrainCollider terrain;
    private final TreeCollider trees;
    private final ObjectCollider objects;

    CellContents(Workspace work, Prober prober, Slider slider, Crowd crowd, BodySearch search) {
        this.work = work;
        this.crowd = crowd;
        this.search = search;
        terrain = new TerrainCollider(work);
        trees = new TreeCollider(work, prober, slider);
        objects = new ObjectCollider(work, trees, prober, slider);
    }

    ObjectCollider objects() {
        return objects;
    }

    Answer test(Cell cell) {
        Answer answer = work.exemptions.isBarredFrom(work.mover(), cell) ? Answer.BLOCKED : testFabric(cell);
        if (answer == Answer.CLEAR && work.mode != Mode.UNSTICK) {
            answer = testProps(cell);
            answer = answer == Answer.CLEAR ? testBodies(cell) : answer;
        }
        if (answer != Answer.CLEAR) {
            work.clearSpot.stopWatching();
        }
        if (answer == Answer.SLID) {
            work.contacts.ground.forget();
        }
        return answer;
    }

    private Answer testFabric(Cell cell) {
        if (cell instanceof Room room) {
            return ofEnvironment(trees.test(room.tree(), room.space(), work.mode, true));
        }
        LandCell land = (LandCell) cell;
        Answer answer = terrain.test(land);
        Shell building = land.building();
        IndexedTree tree = building == null ? null : building.tree();
        if (answer != Answer.CLEAR || building == null || tree == null) {
            return answer;
        }
        // A building is solid inside. Not asking where the centre is, once a room is in reach, lets a body in at the
        // door.
        return ofEnvironment(trees.testPart(tree, building.space(), work.mode, !work.finder.reachesIndoors()));
    }

    private Answer ofEnvironment(Answer answer) {
        if (answer != Answer.CLEAR) {
            work.noteEnvironment();
        }
        return answer;
    }

    private Answer testProps(Cell cell) {
        TrialPosition trial = work.trial;
        for (Prop prop : work.landscape.props(cell)) {
            Answer answer = !work.takesShortCuts || prop.isNear(trial.worldX(), trial.worldY(), trial.reach())
                    ? objects.test(prop)
                    : Answer.CLEAR;
            if (answer != Answer.CLEAR) {
                return answer;
            }
        }
        return Answer.CLEAR;
    }

    private Answer testBodies(Cell cell) {
        TrialPosition trial = work.trial;
        int index = BodySearch.NONE;
        Answer answer = Answer.CLEAR;
        while (answer == Answer.CLEAR) {
            index = search.next(cell, index, trial.worldX(), trial.worldY(), trial.reach());
            if (index == BodySearch.NONE) {
                break;
            }
            answer = objects.test(crowd.get(cell.bodies().handle(index)));
        }
        return answer;
    }
}

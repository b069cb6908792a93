package ac.motion.collision.internal.land;

import ac.motion.api.asset.Building;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.Setup;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.IndexedTrees;
import ac.motion.collision.internal.geometry.Space;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A building as it is met from outdoors: the tree of its first part, if that has one, and its ways in. */
public final class Shell {
    private final @Nullable IndexedTree tree;
    private final Space space;
    private final List<BuildingPortal> portals;
    private final Outline outline;

    Shell(int block, Building building, @Nullable Setup setup, IndexedTrees trees) {
        Space pose = new Space().set(block, building.frame());
        tree = setup == null || setup.partCount() == 0 ? null : trees.ofPart(setup, 0);
        space = setup == null || tree == null ? pose : Prop.partSpace(setup, pose, 0, 1);
        portals = building.portals();
        outline = new Outline(pose, 0);
        if (tree != null) {
            outline.include(tree, space);
        }
    }

    public @Nullable IndexedTree tree() {
        return tree;
    }

    public Space space() {
        return space;
    }

    /** False only if nothing within a level distance of a point of the world meets its walls or reaches a way in. */
    public boolean isNear(double x, double y, double distance, Landscape landscape) {
        boolean near = outline.isNear(x, y, distance);
        for (int i = 0; !near && i < portals.size(); i++) {
            Room room = landscape.room(portals.get(i).cell());
            near = room != null && room.isNear(x, y, distance);
        }
        return near;
    }

    List<BuildingPortal> portals() {
        return portals;
    }
}

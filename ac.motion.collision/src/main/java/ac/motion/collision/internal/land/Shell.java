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
public record Shell(@Nullable IndexedTree tree, Space space, List<BuildingPortal> portals) {
    static Shell of(int block, Building building, @Nullable Setup setup, IndexedTrees trees) {
        if (setup == null || setup.partCount() == 0) {
            return new Shell(null, new Space(), building.portals());
        }
        Space space = Prop.partSpace(setup, new Space().set(block, building.frame()), 0, 1);
        return new Shell(trees.ofPart(setup, 0), space, building.portals());
    }
}

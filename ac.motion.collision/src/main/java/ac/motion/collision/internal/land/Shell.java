package ac.motion.collision.internal.land;

import ac.motion.api.asset.Building;
import ac.motion.api.asset.BuildingPortal;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Setup;
import ac.motion.collision.internal.geometry.Space;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A building as it is met from outdoors: the tree of its first part, if that has one, and its ways in. */
public record Shell(@Nullable PhysicsNode tree, Space space, List<BuildingPortal> portals) {
    static Shell of(int block, Building building, @Nullable Setup setup) {
        if (setup == null || setup.partCount() == 0) {
            return new Shell(null, new Space(), building.portals());
        }
        Space space = Prop.partSpace(setup, new Space().set(block, building.frame()), 0, 1);
        return new Shell(space.scale() > 0 ? setup.part(0).physicsTree() : null, space, building.portals());
    }
}

package ac.motion.dat.internal.asset;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Plane;
import ac.motion.dat.internal.record.BspNode;
import ac.motion.dat.internal.record.EnvironmentRecord;
import ac.motion.dat.internal.record.Floats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What all interior cells of one shape share. Portal planes are by their polygon's index. */
record RoomShape(List<Plane> volume, PhysicsNode physicsTree, Map<Integer, Plane> portalPlanes) {
    static RoomShape of(EnvironmentRecord.Shape shape, Pieces pieces) {
        List<Plane> volume = new ArrayList<>();
        for (BspNode node = shape.cellTree(); node != null; node = node.positive()) {
            Floats plane = node.plane();
            if (plane != null) {
                volume.add(plane.toPlane());
            }
        }
        Map<Integer, Plane> portalPlanes = new HashMap<>();
        pieces.addEach(
                "portal polygon",
                shape.portalPolygons(),
                (index, corners) -> portalPlanes.put(
                        index, PhysicsTrees.polygon(corners, shape.vertices()).plane()));
        return new RoomShape(
                List.copyOf(volume),
                PhysicsTrees.of(shape.physicsTree(), shape.physicsPolygons(), shape.vertices(), pieces),
                portalPlanes);
    }
}

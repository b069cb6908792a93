package ac.motion.dat.internal.asset;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.Box;
import ac.motion.api.asset.HoldingLocation;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.dat.internal.record.BspNode;
import ac.motion.dat.internal.record.Floats;
import ac.motion.dat.internal.record.GfxObjRecord;
import ac.motion.dat.internal.record.SetupRecord;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Makes setups and meshes of their records. */
final class Bodies {
    private Bodies() {}

    static Setup setup(int id, SetupRecord stored, IntFunction<Mesh> meshes, @Nullable Animation defaultAnimation) {
        SetupRecord.Size size = stored.size();
        Setup.Builder setup = Setup.builder(id)
                .height(size.height())
                .radius(size.radius())
                .stepUpHeight(size.stepUp())
                .stepDownHeight(size.stepDown())
                .sortingSphere(size.sortingSphere().toSphere())
                .allowsFreeHeading(stored.allowsFreeHeading())
                .defaultTable(stored.defaultTable())
                .defaultAnimation(defaultAnimation);
        for (int part = 0; part < stored.parts().size(); part++) {
            Mesh mesh = meshes.apply(stored.parts().get(part));
            if (stored.scales().isEmpty()) {
                setup.addPart(mesh);
            } else {
                Floats scale = stored.scales().get(part);
                setup.addPart(mesh, scale.get(0), scale.get(1), scale.get(2));
            }
        }
        stored.spheres().forEach(sphere -> setup.addSphere(sphere.toSphere()));
        stored.cylinders().forEach(cylinder -> setup.addCylinder(cylinder.toCylinder()));
        stored.placements()
                .forEach((key, pose) ->
                        setup.placement(key, pose.stream().map(Floats::toFrame).toList()));
        stored.holdingLocations()
                .forEach((key, location) -> setup.holdingLocation(
                        key,
                        HoldingLocation.of(location.part(), location.frame().toFrame())));
        return setup.build();
    }

    static Mesh mesh(GfxObjRecord stored) {
        BspNode root = stored.physicsTree();
        PhysicsNode tree = root == null ? null : PhysicsTrees.of(root, stored.physicsPolygons(), stored.vertices());
        Floats drawn = stored.drawingSphere();
        Sphere ball = null;
        if (tree != null && !PhysicsTrees.isEmpty(tree)) {
            ball = tree.bounds();
        } else if (drawn != null) {
            ball = drawn.toSphere();
        }
        return Mesh.of(tree, box(stored.vertices()), ball);
    }

    private static @Nullable Box box(List<Floats> vertices) {
        if (vertices.isEmpty()) {
            return null;
        }
        Floats first = vertices.get(0);
        float[] min = {first.get(0), first.get(1), first.get(2)};
        float[] max = min.clone();
        for (Floats vertex : vertices) {
            for (int axis = 0; axis < 3; axis++) {
                min[axis] = Math.min(min[axis], vertex.get(axis));
                max[axis] = Math.max(max[axis], vertex.get(axis));
            }
        }
        return Box.of(min[0], min[1], min[2], max[0], max[1], max[2]);
    }
}

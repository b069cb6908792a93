package ac.motion.dat.internal.asset;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.Box;
import ac.motion.api.asset.HoldingLocation;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.space.Frame;
import ac.motion.dat.internal.record.BspNode;
import ac.motion.dat.internal.record.Floats;
import ac.motion.dat.internal.record.GfxObjRecord;
import ac.motion.dat.internal.record.SetupRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes setups and meshes of their records. */
final class Bodies {
    private static final Vector3fc FULL_SIZE = new Vector3f(1);

    private Bodies() {}

    static Setup setup(
            int id, SetupRecord stored, IntFunction<Mesh> meshes, @Nullable Animation defaultAnimation, Pieces pieces) {
        SetupRecord.Size size = stored.size();
        Setup.Builder setup = Setup.builder(id)
                .height(size.height())
                .radius(size.radius())
                .stepUpHeight(size.stepUp())
                .stepDownHeight(size.stepDown())
                .allowsFreeHeading(stored.allowsFreeHeading())
                .defaultTable(stored.defaultTable())
                .defaultAnimation(defaultAnimation);
        pieces.add(
                () -> "the sorting sphere",
                () -> setup.sortingSphere(size.sortingSphere().toSphere()));
        for (int part = 0; part < stored.parts().size(); part++) {
            int index = part;
            Vector3fc scale = stored.scales().isEmpty()
                    ? FULL_SIZE
                    : pieces.orElse(
                            () -> "the scale of part " + index, stored.scales().get(part)::toVector, FULL_SIZE);
            setup.addPart(meshes.apply(stored.parts().get(part)), scale.x(), scale.y(), scale.z());
        }
        pieces.addEach("sphere", stored.spheres(), sphere -> setup.addSphere(sphere.toSphere()));
        pieces.addEach("cylinder", stored.cylinders(), cylinder -> setup.addCylinder(cylinder.toCylinder()));
        stored.placements().forEach((key, pose) -> setup.placement(key, placement(key, pose, pieces)));
        pieces.addEach(
                "holding location",
                stored.holdingLocations(),
                (key, location) -> setup.holdingLocation(
                        key,
                        HoldingLocation.of(location.part(), location.frame().toFrame())));
        return setup.build();
    }

    /** A part whose frame is bad is put at the body's origin. */
    private static List<Frame> placement(int key, List<Floats> pose, Pieces pieces) {
        List<Frame> frames = new ArrayList<>();
        for (Floats frame : pose) {
            int part = frames.size();
            frames.add(pieces.orElse(
                    () -> "the frame of part " + part + " in placement " + key, frame::toFrame, new Frame()));
        }
        return frames;
    }

    static Mesh mesh(GfxObjRecord stored, Pieces pieces) {
        BspNode root = stored.physicsTree();
        PhysicsNode tree =
                root == null ? null : PhysicsTrees.of(root, stored.physicsPolygons(), stored.vertices(), pieces);
        Floats drawn = stored.drawingSphere();
        Sphere ball = null;
        if (tree != null && !PhysicsTrees.isEmpty(tree)) {
            ball = tree.bounds();
        } else if (drawn != null) {
            ball = pieces.orElse(
                            () -> "the drawing sphere", () -> Optional.of(drawn.toSphere()), Optional.<Sphere>empty())
                    .orElse(null);
        }
        return Mesh.of(tree, box(stored.vertices(), pieces), ball);
    }

    static List<Polygon> faces(GfxObjRecord stored, Pieces pieces) {
        List<Polygon> faces = new ArrayList<>();
        pieces.addEach(
                "drawing polygon",
                stored.drawingPolygons(),
                corners -> faces.add(PhysicsTrees.polygon(corners, stored.vertices())));
        return List.copyOf(faces);
    }

    private static @Nullable Box box(List<Floats> vertices, Pieces pieces) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        pieces.addEach("vertex", vertices, stored -> {
            Vector3fc vertex = stored.toVector();
            min.min(vertex);
            max.max(vertex);
        });
        return min.isFinite() ? Box.of(min.x, min.y, min.z, max.x, max.y, max.z) : null;
    }
}

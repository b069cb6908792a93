package ac.motion.cli.play;

import ac.motion.api.asset.Box;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Sphere;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/** Convex meshes that bodies collide with. */
final class Solids {
    /** A box's faces. Bits 0, 1 and 2 of a corner say that it is at the greater x, y and z. */
    private static final int[][] BOX = {
        {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
    };

    /** The faces of a box whose top has shrunk to a ridge along x. */
    private static final int[][] ROOF = {{0, 2, 3, 1}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 2}, {1, 3, 5}};

    private Solids() {}

    static Mesh box(float west, float south, float bottom, float east, float north, float top) {
        return convex(Box.of(west, south, bottom, east, north, top), BOX, false);
    }

    /** A gabled roof that fills the bottom of a box, and touches its top along the middle. */
    static Mesh roof(float west, float south, float bottom, float east, float north, float top) {
        return convex(Box.of(west, south, bottom, east, north, top), ROOF, true);
    }

    /** Its tree is a chain of its faces' planes, with solid space behind them all. */
    private static Mesh convex(Box box, int[][] corners, boolean ridged) {
        List<Polygon> faces =
                Arrays.stream(corners).map(face -> polygon(box, face, ridged)).toList();
        Vector3f half = new Vector3f(box.maxX(), box.maxY(), box.maxZ())
                .sub(box.minX(), box.minY(), box.minZ())
                .div(2);
        Sphere bounds = Sphere.of(box.minX() + half.x, box.minY() + half.y, box.minZ() + half.z, half.length());
        PhysicsNode tree = PhysicsNode.leaf(bounds, true, faces);
        for (Polygon face : faces) {
            tree = PhysicsNode.split(bounds, face.plane(), PhysicsNode.EMPTY, tree);
        }
        return Mesh.of(tree, box, bounds).withFaces(() -> faces);
    }

    private static Polygon polygon(Box box, int[] corners, boolean ridged) {
        float[] coordinates = new float[3 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            boolean top = (corners[i] & 4) != 0;
            float y = (corners[i] & 2) != 0 ? box.maxY() : box.minY();
            coordinates[3 * i] = (corners[i] & 1) != 0 ? box.maxX() : box.minX();
            coordinates[3 * i + 1] = top && ridged ? (box.minY() + box.maxY()) / 2 : y;
            coordinates[3 * i + 2] = top ? box.maxZ() : box.minZ();
        }
        return Polygon.of(coordinates);
    }
}

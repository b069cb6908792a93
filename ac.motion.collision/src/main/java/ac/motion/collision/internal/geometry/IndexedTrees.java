package ac.motion.collision.internal.geometry;

import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Setup;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Lays each physics tree out once, however many rooms and objects share it, and keeps it as long as its source lives. */
public final class IndexedTrees {
    private final Map<PhysicsNode, IndexedTree> laidOut = new WeakHashMap<>();

    public IndexedTree of(PhysicsNode source) {
        IndexedTree tree = laidOut.get(source);
        if (tree == null) {
            tree = new IndexedTree(source);
            laidOut.put(source, tree);
        }
        return tree;
    }

    /** A part's tree, or null if the part cannot be met. */
    public @Nullable IndexedTree ofPart(Setup setup, int part) {
        PhysicsNode source = setup.part(part).physicsTree();
        return source != null && setup.partScale(part).z() > 0 ? of(source) : null;
    }

    /** The same for every part. It is empty if no part has a tree. */
    public @Nullable IndexedTree[] ofParts(Setup setup) {
        @Nullable IndexedTree[] trees = new IndexedTree[setup.hasPhysicsTree() ? setup.partCount() : 0];
        for (int part = 0; part < trees.length; part++) {
            trees[part] = ofPart(setup, part);
        }
        return trees;
    }
}

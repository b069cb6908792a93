package ac.motion.api.asset;

import org.jspecify.annotations.Nullable;

/** What collision needs of one rigid piece of a body, in its own axes. Retail: {@code GfxObj}. */
public final class Mesh {
    /** The mesh with nothing in it, which also stands for a missing one. */
    public static final Mesh EMPTY = new Mesh(null, null, null);

    private final @Nullable PhysicsNode physicsTree;
    private final @Nullable Box box;
    private final @Nullable Sphere ball;

    private Mesh(@Nullable PhysicsNode physicsTree, @Nullable Box box, @Nullable Sphere ball) {
        this.physicsTree = physicsTree;
        this.box = box;
        this.ball = ball;
    }

    /** A mesh with whichever of these it has. */
    public static Mesh of(@Nullable PhysicsNode physicsTree, @Nullable Box box, @Nullable Sphere ball) {
        return new Mesh(physicsTree, box, ball);
    }

    /** The polygons that bodies collide with, or null if it is only drawn. */
    public @Nullable PhysicsNode physicsTree() {
        return physicsTree;
    }

    /** The box around all vertices, or null if there are none. */
    public @Nullable Box box() {
        return box;
    }

    /** A sphere around the physics tree or, failing that, around what is drawn; null if there is neither. */
    public @Nullable Sphere ball() {
        return ball;
    }
}

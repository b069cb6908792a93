package ac.motion.api.asset;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What collision needs of one rigid piece of a body, in its own axes. Retail: {@code GfxObj}. */
public final class Mesh {
    /** The mesh with nothing in it, which also stands for a missing one. */
    public static final Mesh EMPTY = new Mesh(null, null, null, List::of);

    private final @Nullable PhysicsNode physicsTree;
    private final @Nullable Box box;
    private final @Nullable Sphere ball;
    private final Supplier<List<Polygon>> faces;

    private Mesh(
            @Nullable PhysicsNode physicsTree,
            @Nullable Box box,
            @Nullable Sphere ball,
            Supplier<List<Polygon>> faces) {
        this.faces = faces;
        this.physicsTree = physicsTree;
        this.box = box;
        this.ball = ball;
    }

    /** A mesh with whichever of these it has. */
    public static Mesh of(@Nullable PhysicsNode physicsTree, @Nullable Box box, @Nullable Sphere ball) {
        return new Mesh(physicsTree, box, ball, List::of);
    }

    /**
     * This mesh with a way to load its {@link #faces()}, which may be called on any thread.
     *
     * @since 0.2.0
     */
    public Mesh withFaces(Supplier<List<Polygon>> loader) {
        return new Mesh(physicsTree, box, ball, Objects.requireNonNull(loader));
    }

    /**
     * The polygons that are drawn, without their textures; none if they are not known. A world never needs them, so
     * they are not kept, and each call may read the disk.
     *
     * @throws AssetException if they cannot be loaded
     * @since 0.2.0
     */
    public List<Polygon> faces() {
        return faces.get();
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

package ac.motion.collision.internal.crowd;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.IndexedTree;
import ac.motion.collision.internal.geometry.IndexedTrees;
import ac.motion.collision.internal.geometry.Reach;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Cell;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A body in the scene, and its place in each cell that lists it. */
public final class Occupant implements Solid {
    private static final Setup SHAPELESS = Setup.builder(0).build();

    private final Obstacle body;
    private final int handle;
    private final Shared shared;
    private final Setup setup;

    /** How far from its origin, on the level, a mover can meet it while it is upright and of scale 1. */
    private final float uprightReach;

    /** Whether it is a player whom other players pass through, unless they are impenetrable. */
    final boolean peaceful;

    // Most bodies are in one cell most of the time, which then costs no look into the arrays.
    private @Nullable Cell firstCell;
    private int firstIndex;
    private @Nullable Seats others;
    private short cellCount;

    /** Whether the lists of its cells have it as too wide for the grid. */
    boolean wide;

    Occupant(Obstacle body, int handle, boolean peaceful, Shared shared) {
        this.peaceful = peaceful;
        this.shared = shared;
        this.body = body;
        this.handle = handle;
        Setup own = body.setup();
        setup = own == null ? SHAPELESS : own;
        // An animation may put a part anywhere.
        uprightReach = setup.hasPhysicsTree() ? Float.POSITIVE_INFINITY : (float) Reach.ofShapes(setup, true);
    }

    public Obstacle body() {
        return body;
    }

    public int cellCount() {
        return cellCount;
    }

    public Cell cell(int slot) {
        return slot == 0 ? Objects.requireNonNull(firstCell) : others().cells[slot - 1];
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public double scale() {
        return body.scale();
    }

    @Override
    public boolean usesTrees() {
        return hasTrees() && (body.physicsState() & PhysicsState.HAS_PHYSICS_BSP) != 0;
    }

    @Override
    public Space pose(Space scratch) {
        return scratch.set(body.position().cell(), body.position());
    }

    @Override
    public Vec pointOut(int cell, Vec point, Space scratch) {
        PositionView at = body.position();
        if (point.x == 0 && point.y == 0 && at.qx() == 0 && at.qy() == 0) {
            // No heading moves a point on an upright body's axis.
            return point.add(at.x() + Shift.x(at.cell(), cell), at.y() + Shift.y(at.cell(), cell), at.z());
        }
        return pose(scratch).pointOut(cell, point);
    }

    @Override
    public @Nullable IndexedTree tree(int part) {
        return shared.trees.ofPart(setup(), part);
    }

    @Override
    public Space part(int part, Space scratch) {
        return pose(scratch)
                .enter(
                        body.partFrame(part, shared.partFrame),
                        scale(),
                        scale() * setup().partScale(part).z());
    }

    int handle() {
        return handle;
    }

    /** How far from its origin, on the level, a mover can meet it. */
    float reach(PositionView position) {
        boolean upright = position.qx() == 0 && position.qy() == 0;
        return (upright || hasTrees() ? uprightReach : (float) Reach.ofShapes(setup, false)) * body.scale();
    }

    private boolean hasTrees() {
        return uprightReach == Float.POSITIVE_INFINITY;
    }

    /** Its index in the list of the cell in a slot. */
    int index(int slot) {
        return slot == 0 ? firstIndex : others().indices[slot - 1];
    }

    void setIndex(int slot, int index) {
        if (slot == 0) {
            firstIndex = index;
        } else {
            others().indices[slot - 1] = index;
        }
    }

    /** The slot of a cell, or -1 if that does not list it. */
    int slotOf(Cell cell) {
        if (cell.equals(firstCell)) {
            return 0;
        }
        int slot = 1;
        while (slot < cellCount && !cell(slot).equals(cell)) {
            slot++;
        }
        return slot < cellCount ? slot : -1;
    }

    void addCell(Cell cell, int index, Seats.Stock stock) {
        if (cellCount == 0) {
            firstCell = cell;
            firstIndex = index;
        } else {
            others = others == null ? stock.lend() : others;
            others.set(cellCount - 1, cell, index);
        }
        cellCount++;
    }

    void forgetCells(Seats.Stock stock) {
        if (others != null) {
            stock.takeBack(others);
        }
        firstCell = null;
        others = null;
        cellCount = 0;
    }

    private Seats others() {
        return Objects.requireNonNull(others);
    }

    /** What all the bodies of a scene use: their trees, and a frame to work in. */
    record Shared(IndexedTrees trees, Frame partFrame) {}
}

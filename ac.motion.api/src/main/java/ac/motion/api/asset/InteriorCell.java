package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.ReadOnlyPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A convex room of a building or a dungeon. Retail: {@code EnvCell}.
 *
 * <p>Its volume, physics tree and portals are in its own {@linkplain #frame frame}; its static objects are in its
 * landblock's coordinates.
 */
public final class InteriorCell {
    private final int id;
    private final FrameView frame;
    private final List<Plane> volume;
    private final PhysicsNode physicsTree;
    private final List<Portal> portals;
    private final int[] visibleCells;
    private final List<StaticObject> statics;
    private final boolean seenOutside;
    private final int restriction;

    private InteriorCell(Builder builder) {
        id = builder.id;
        frame = builder.frame;
        volume = builder.volume;
        physicsTree = builder.physicsTree;
        portals = List.copyOf(builder.portals);
        visibleCells = builder.visibleCells.stream().mapToInt(Integer::intValue).toArray();
        statics = List.copyOf(builder.statics);
        seenOutside = builder.seenOutside;
        restriction = builder.restriction;
    }

    /** Starts a cell at its landblock's origin, with no bounds, walls or portals. */
    public static Builder builder(int id) {
        return new Builder(id);
    }

    /** The cell's id. */
    public int id() {
        return id;
    }

    /** Where the room is in its landblock. */
    public FrameView frame() {
        return frame;
    }

    /** The planes that bound the room, which is on the positive side of them all. */
    public List<Plane> volume() {
        return volume;
    }

    /** The walls, floor and ceiling. */
    public PhysicsNode physicsTree() {
        return physicsTree;
    }

    /** The ways out. */
    public List<Portal> portals() {
        return portals;
    }

    /** How many cells can be seen from this one. */
    public int visibleCellCount() {
        return visibleCells.length;
    }

    /** The full id of a cell that can be seen from this one. Retail: the stab list. */
    public int visibleCell(int index) {
        return visibleCells[index];
    }

    /** The objects that stand in the room. */
    public List<StaticObject> statics() {
        return statics;
    }

    /** Whether the room can be seen from outdoors. */
    public boolean seenOutside() {
        return seenOutside;
    }

    /** The id of the object, such as a house, that decides who may enter; 0 for none. */
    public int restriction() {
        return restriction;
    }

    @Override
    public String toString() {
        return "InteriorCell " + CellId.format(id);
    }

    /** Collects an interior cell's data. */
    public static final class Builder {
        private final int id;
        private final List<Portal> portals = new ArrayList<>();
        private final List<Integer> visibleCells = new ArrayList<>();
        private final List<StaticObject> statics = new ArrayList<>();
        private FrameView frame = new ReadOnlyPose(new Pose());
        private List<Plane> volume = List.of();
        private PhysicsNode physicsTree = PhysicsNode.EMPTY;
        private boolean seenOutside;
        private int restriction;

        private Builder(int id) {
            this.id = Checks.interiorCell("the id", id);
        }

        /** Sets {@link InteriorCell#frame}. */
        public Builder frame(FrameView inLandblock) {
            frame = Checks.frame("the cell's frame", inLandblock);
            return this;
        }

        /** Sets {@link InteriorCell#volume}. */
        public Builder volume(List<Plane> planes) {
            volume = List.copyOf(planes);
            return this;
        }

        /** Sets {@link InteriorCell#physicsTree}. */
        public Builder physicsTree(PhysicsNode root) {
            physicsTree = Objects.requireNonNull(root);
            return this;
        }

        /** Adds a way out. */
        public Builder addPortal(Portal portal) {
            portals.add(portal);
            return this;
        }

        /** Adds a cell, by its full id, that can be seen from this one. */
        public Builder addVisibleCell(int cell) {
            visibleCells.add(Checks.interiorCell("a visible cell", cell));
            return this;
        }

        /** Adds an object that stands in the room. */
        public Builder addStatic(StaticObject object) {
            statics.add(object);
            return this;
        }

        /** Sets {@link InteriorCell#seenOutside}. */
        public Builder seenOutside(boolean seen) {
            seenOutside = seen;
            return this;
        }

        /** Sets {@link InteriorCell#restriction}. */
        public Builder restriction(int object) {
            restriction = object;
            return this;
        }

        /** Makes the cell. */
        public InteriorCell build() {
            return new InteriorCell(this);
        }
    }
}

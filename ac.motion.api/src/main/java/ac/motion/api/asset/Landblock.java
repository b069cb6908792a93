package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A square of the outdoors, 192 m a side, and what stands on it. Coordinates are metres from its south-west corner.
 *
 * <p>It has 9 × 9 vertices: vertex (i, j) is at x = 24·i, y = 24·j.
 */
public final class Landblock {
    /** The number of vertices along one side. */
    public static final int VERTICES_ACROSS = 9;

    private static final int MAX_INTERIORS = 0xFFFD - 0xFF;

    private final int id;
    private final float[] heights;
    private final char[] terrain;
    private final List<StaticObject> statics;
    private final List<Building> buildings;
    private final KeyTable<Integer> restrictions;
    private final int interiorCount;

    private Landblock(Builder builder) {
        id = builder.id;
        heights = builder.heights.clone();
        terrain = builder.terrain.clone();
        statics = List.copyOf(builder.statics);
        buildings = List.copyOf(builder.buildings);
        restrictions = new KeyTable<>(builder.restrictions);
        interiorCount = builder.interiorCount;
    }

    /** Starts the block that a cell belongs to: bare, dry and level at height 0. */
    public static Builder builder(int cell) {
        return new Builder(cell);
    }

    /** The block's id, {@code 0xXXYYFFFF}. */
    public int id() {
        return id;
    }

    /** A vertex's height in metres. */
    public float height(int i, int j) {
        return heights[index(i, j)];
    }

    /**
     * A vertex's terrain word. Bits 0 and 1 are not zero on a road, bits 2 to 6 are the terrain type (16 to 20 are
     * water), and bits 11 to 15 choose its scenes.
     */
    public int terrain(int i, int j) {
        return terrain[index(i, j)];
    }

    /** The objects that stand outdoors, scenery apart. */
    public List<StaticObject> statics() {
        return statics;
    }

    /** The buildings. */
    public List<Building> buildings() {
        return buildings;
    }

    /** The id of the object, such as a house, that decides who may enter one of the block's cells; 0 for none. */
    public int restriction(int cell) {
        Integer object = restrictions.get(cell);
        return object == null ? 0 : object;
    }

    /** How many interior cells the block has. They are numbered from 0x100 without gaps. */
    public int interiorCount() {
        return interiorCount;
    }

    @Override
    public String toString() {
        return "Landblock " + CellId.format(id);
    }

    private static int index(int i, int j) {
        return VERTICES_ACROSS * Checks.between("a vertex's i", i, 0, VERTICES_ACROSS - 1)
                + Checks.between("a vertex's j", j, 0, VERTICES_ACROSS - 1);
    }

    /** Collects a landblock's data. */
    public static final class Builder {
        private final int id;
        private final float[] heights = new float[VERTICES_ACROSS * VERTICES_ACROSS];
        private final char[] terrain = new char[VERTICES_ACROSS * VERTICES_ACROSS];
        private final List<StaticObject> statics = new ArrayList<>();
        private final List<Building> buildings = new ArrayList<>();
        private final Map<Long, Integer> restrictions = new HashMap<>();
        private int interiorCount;

        private Builder(int cell) {
            id = CellId.landblock(cell);
            if (!CellId.isValid(id)) {
                throw new IllegalArgumentException("the landblock " + CellId.format(id) + " is off the map");
            }
        }

        /** Sets a vertex's height in metres. */
        public Builder height(int i, int j, float metres) {
            heights[index(i, j)] = Checks.number("a vertex's height", metres);
            return this;
        }

        /** Sets a vertex's terrain word. */
        public Builder terrain(int i, int j, int word) {
            terrain[index(i, j)] = (char) Checks.between("a terrain word", word, 0, 0xFFFF);
            return this;
        }

        /** Adds an object that stands outdoors. */
        public Builder addStatic(StaticObject object) {
            statics.add(object);
            return this;
        }

        /** Adds a building. */
        public Builder addBuilding(Building building) {
            buildings.add(building);
            return this;
        }

        /** Names the object that decides who may enter a cell, which is given by its full id. */
        public Builder restriction(int cell, int object) {
            restrictions.put((long) cell, object);
            return this;
        }

        /** Sets {@link Landblock#interiorCount}. */
        public Builder interiorCount(int count) {
            interiorCount = Checks.between("the number of interior cells", count, 0, MAX_INTERIORS);
            return this;
        }

        /** Makes the landblock. */
        public Landblock build() {
            return new Landblock(this);
        }
    }
}

package ac.motion.collision.internal.land;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.space.CellId;
import ac.motion.collision.internal.geometry.IndexedTrees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The landblocks that one world has loaded. A block loads when it is first asked for, and what it holds depends on the
 * game's files alone, so loading and unloading never change an answer.
 */
public final class Landscape {
    private static final int BLOCKS_ACROSS = 256;

    /** A block goes when nothing has needed it for one whole period of this many seconds. */
    private static final double PERIOD = 10;

    /** A period ends early once this many blocks have loaded in it. */
    private static final int LOADS_PER_PERIOD = 256;

    private final GeometrySource source;
    private final Furnisher furnisher;
    private final IndexedTrees trees = new IndexedTrees();
    private final @Nullable Block[] @Nullable [] columns = new Block[BLOCKS_ACROSS][];
    private final List<Block> loaded = new ArrayList<>();
    private final List<Block> pinned = new ArrayList<>();
    private double periodStart;
    private int loadsInPeriod;

    public Landscape(GeometrySource source) {
        this.source = source;
        furnisher = new Furnisher(this, source);
    }

    public @Nullable Cell cell(int id) {
        return CellId.isInterior(id) ? room(id) : land(id);
    }

    public @Nullable LandCell land(int id) {
        return block(id).land(id);
    }

    public @Nullable Room room(int id) {
        return block(id).room(id);
    }

    public IndexedTrees trees() {
        return trees;
    }

    /** Whether there is geometry for a cell, or for the outdoors of a whole landblock. */
    public boolean has(int id) {
        return id == CellId.landblock(id) ? block(id).record() != null : cell(id) != null;
    }

    /** The static objects that are listed in a cell, in the order in which a mover meets them. Do not change it. */
    public Prop[] props(Cell cell) {
        Prop[] props = cell.props();
        return props != null ? props : furnisher.furnish(block(cell.id()), cell);
    }

    /** Loads all of a cell's landblock now, and returns whether it has any geometry. */
    public boolean preload(int cell) {
        Block block = block(cell);
        boolean hasLand = furnish(block.land());
        return furnish(block.rooms()) || hasLand;
    }

    /** Loads a landblock and keeps it until {@link #unpin}. Pins are counted. */
    public boolean pin(int cell) {
        pinned.add(block(cell));
        return preload(cell);
    }

    /** Takes back one pin, if there is one. */
    public void unpin(int cell) {
        pinned.remove(loadedAt(CellId.blockX(cell), CellId.blockY(cell)));
    }

    /** Takes note that a cell lists one body more or, with -1, one fewer. A block that lists any stays loaded. */
    public void countSeat(Cell cell, int change) {
        block(cell.id()).seats += change;
    }

    /** Lets go of the blocks that have not been needed for a while. */
    public void tick(double now) {
        if (Math.abs(now - periodStart) < PERIOD && loadsInPeriod < LOADS_PER_PERIOD) {
            return;
        }
        periodStart = now;
        loadsInPeriod = 0;
        for (int i = 0; i < pinned.size(); i++) {
            keepAround(pinned.get(i));
        }
        for (int i = 0; i < loaded.size(); i++) {
            if (loaded.get(i).seats > 0) {
                keepAround(loaded.get(i));
            }
        }
        for (int i = loaded.size() - 1; i >= 0; i--) {
            Block block = loaded.get(i);
            if (!block.used) {
                column(block.id())[CellId.blockY(block.id())] = null;
                loaded.set(i, loaded.get(loaded.size() - 1));
                loaded.remove(loaded.size() - 1);
            }
            block.used = false;
        }
    }

    public void clear() {
        Arrays.fill(columns, null);
        loaded.clear();
        pinned.clear();
    }

    Block block(int cell) {
        Block block = column(cell)[CellId.blockY(cell)];
        if (block == null) {
            block = load(cell);
        }
        block.used = true;
        return block;
    }

    private Block load(int cell) {
        Block block = new Block(cell, source, trees);
        column(cell)[CellId.blockY(cell)] = block;
        loaded.add(block);
        loadsInPeriod++;
        return block;
    }

    private @Nullable Block[] column(int cell) {
        @Nullable Block[] column = columns[CellId.blockX(cell)];
        if (column == null) {
            column = new Block[BLOCKS_ACROSS];
            columns[CellId.blockX(cell)] = column;
        }
        return column;
    }

    private @Nullable Block loadedAt(int x, int y) {
        boolean onMap = x >= 0 && x < BLOCKS_ACROSS && y >= 0 && y < BLOCKS_ACROSS;
        return onMap && columns[x] != null ? columns[x][y] : null;
    }

    /** The neighbours stay too, so that a body near a border does not have them read again and again. */
    private void keepAround(Block block) {
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                Block near = loadedAt(CellId.blockX(block.id()) + dx, CellId.blockY(block.id()) + dy);
                if (near != null) {
                    near.used = true;
                }
            }
        }
    }

    private boolean furnish(@Nullable Cell[] cells) {
        boolean any = false;
        for (Cell cell : cells) {
            if (cell != null) {
                props(cell);
                any = true;
            }
        }
        return any;
    }
}

package ac.motion.collision.internal.crowd;

import ac.motion.api.body.Trait;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;
import ac.motion.collision.internal.land.Cell;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.Landscape;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every body of a scene, by handle. It alone writes the cells' lists of bodies. Retail: the shadow objects. */
public final class Crowd {
    private final Landscape landscape;
    private final boolean hasUsualPlayerRule;
    private final Grid grid = new Grid();
    private final Seats.Stock stock = new Seats.Stock();
    private final Occupant.Shared shared;
    private @Nullable Occupant[] occupants = new Occupant[16];
    private int[] freeHandles = new int[16];
    private int freeCount;
    private int handleCount;

    public Crowd(Landscape landscape, CollisionRules rules) {
        hasUsualPlayerRule = hasUsualPlayerRule(rules);
        this.landscape = landscape;
        shared = new Occupant.Shared(landscape.trees(), new Frame());
    }

    public int add(Obstacle body) {
        int handle = freeCount > 0 ? freeHandles[--freeCount] : handleCount++;
        admit(body, handle);
        return handle;
    }

    public void remove(int handle) {
        unlist(handle);
        occupants[handle] = null;
        freeHandles[freeCount++] = handle;
    }

    public Occupant get(int handle) {
        Occupant occupant = occupants[handle];
        if (occupant == null) {
            throw new IllegalArgumentException("no obstacle has the handle " + handle);
        }
        return occupant;
    }

    /** Takes a body out of its cells, and puts it last in each of these that has geometry. */
    public void list(Occupant occupant, CellList cells) {
        boolean staysInOneCell = cells.size() == 1
                && occupant.cellCount() == 1
                && occupant.cell(0).id() == cells.id(0);
        if (staysInOneCell) {
            goLast(occupant, 0);
        } else {
            relist(occupant, cells);
        }
        locate(occupant);
    }

    public void unlist(int handle) {
        leaveAll(get(handle));
        grid.remove(handle);
    }

    /** Takes note of a listed body's present position and tilt, and leaves its cells as they are. */
    public void locate(Occupant occupant) {
        if (occupant.cellCount() == 0) {
            grid.remove(occupant.handle());
            return;
        }
        PositionView position = occupant.body().position();
        boolean fits = grid.put(
                occupant.handle(), position.worldX(), position.worldY(), occupant.reach(position), occupant.peaceful);
        setWide(occupant, !fits);
    }

    public Object save() {
        List<Saved.Body> bodies = new ArrayList<>();
        for (Occupant occupant : occupants) {
            if (occupant != null) {
                List<Saved.Seat> seats = IntStream.range(0, occupant.cellCount())
                        .mapToObj(slot -> new Saved.Seat(occupant.cell(slot).id(), occupant.index(slot)))
                        .toList();
                bodies.add(new Saved.Body(occupant.body(), occupant.handle(), seats));
            }
        }
        return new Saved(
                bodies, Arrays.stream(freeHandles, 0, freeCount).boxed().toList());
    }

    public void restore(Object state) {
        Saved saved = (Saved) state;
        clear();
        handleCount = saved.bodies().size() + saved.freeHandles().size();
        makeRoom(handleCount);
        for (int handle : saved.freeHandles()) {
            freeHandles[freeCount++] = handle;
        }
        for (Saved.Body body : saved.bodies()) {
            Occupant occupant = admit(body.body(), body.handle());
            for (Saved.Seat seat : body.seats()) {
                Cell cell = landscape.cell(seat.cell());
                if (cell != null) {
                    join(occupant, cell, seat.index());
                }
            }
            locate(occupant);
        }
    }

    /** Adds who is listed where, and in what order. Handles play no part. */
    public void hash(StateHash hash) {
        long sum = 0;
        for (Occupant occupant : occupants) {
            if (occupant != null && occupant.cellCount() > 0) {
                StateHash one = new StateHash().add(occupant.body().id());
                for (int slot = 0; slot < occupant.cellCount(); slot++) {
                    one.add(occupant.cell(slot).id()).add(occupant.index(slot));
                }
                sum += one.value();
            }
        }
        hash.add(sum);
    }

    public void clear() {
        for (int handle = 0; handle < handleCount; handle++) {
            if (occupants[handle] != null) {
                unlist(handle);
                occupants[handle] = null;
            }
        }
        handleCount = 0;
        freeCount = 0;
    }

    Grid grid() {
        return grid;
    }

    private Occupant admit(Obstacle body, int handle) {
        makeRoom(handle + 1);
        stock.provideFor(handle + 1);
        Occupant occupant = new Occupant(body, handle, isPeaceful(body), shared);
        // Its trees are laid out now, and not in the tick in which it is first met.
        landscape.trees().ofParts(occupant.setup());
        occupants[handle] = occupant;
        grid.admit(handle, body.id());
        return occupant;
    }

    private boolean isPeaceful(Obstacle body) {
        return hasUsualPlayerRule
                && body.has(Trait.PLAYER)
                && !body.has(Trait.IMPENETRABLE)
                && !body.has(Trait.PLAYER_KILLER)
                && !body.has(Trait.PLAYER_KILLER_LITE);
    }

    /** A host that has its own rule must be asked about every pair of players that are near each other. */
    private static boolean hasUsualPlayerRule(CollisionRules rules) {
        for (Method method : rules.getClass().getMethods()) {
            if (method.getName().equals("playersCollide") && method.getDeclaringClass() != CollisionRules.class) {
                return false;
            }
        }
        return true;
    }

    private void makeRoom(int handles) {
        if (handles > occupants.length) {
            occupants = Arrays.copyOf(occupants, handles + handles / 2);
            freeHandles = Arrays.copyOf(freeHandles, occupants.length);
        }
    }

    private void relist(Occupant occupant, CellList cells) {
        if (isListedIn(occupant, cells)) {
            for (int slot = 0; slot < occupant.cellCount(); slot++) {
                goLast(occupant, slot);
            }
            return;
        }
        leaveAll(occupant);
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = landscape.cell(cells.id(i));
            if (cell != null) {
                join(occupant, cell, cell.bodies().size());
            }
        }
    }

    private static boolean isListedIn(Occupant occupant, CellList cells) {
        boolean same = occupant.cellCount() == cells.size();
        for (int slot = 0; same && slot < cells.size(); slot++) {
            same = occupant.cell(slot).id() == cells.id(slot);
        }
        return same;
    }

    private void join(Occupant occupant, Cell cell, int index) {
        landscape.countSeat(cell, 1);
        occupant.addCell(cell, index, stock);
        cell.bodies().set(index, occupant.handle());
    }

    private void leaveAll(Occupant occupant) {
        setWide(occupant, false);
        for (int slot = 0; slot < occupant.cellCount(); slot++) {
            landscape.countSeat(occupant.cell(slot), -1);
            goLast(occupant, slot);
            occupant.cell(slot).bodies().removeLast();
        }
        occupant.forgetCells(stock);
    }

    /** Changes places with the last body of one of its cells. */
    private void goLast(Occupant occupant, int slot) {
        Cell cell = occupant.cell(slot);
        int index = occupant.index(slot);
        Occupant other = get(cell.bodies().swapWithLast(index));
        other.setIndex(other.slotOf(cell), index);
        occupant.setIndex(slot, cell.bodies().size() - 1);
    }

    private static void setWide(Occupant occupant, boolean wide) {
        if (occupant.wide == wide) {
            return;
        }
        occupant.wide = wide;
        for (int slot = 0; slot < occupant.cellCount(); slot++) {
            if (wide) {
                occupant.cell(slot).bodies().addWide(occupant.handle());
            } else {
                occupant.cell(slot).bodies().removeWide(occupant.handle());
            }
        }
    }

    /** The handles and lists at one moment. It names cells by id, so that it keeps no landblock loaded. */
    private record Saved(List<Body> bodies, List<Integer> freeHandles) {
        record Body(Obstacle body, int handle, List<Seat> seats) {}

        record Seat(int cell, int index) {}
    }
}

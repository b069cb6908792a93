package ac.motion.api.internal.feed;

import ac.motion.api.collision.SquareGrid;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.RosterListener;
import ac.motion.api.space.CellId;
import java.util.function.Consumer;

/** Keeps the placed bodies of the whole world by landblock, and tells of each that comes into another. */
final class LandblockIndex implements RosterListener {
    private final Roster roster;
    private final SquareGrid landblocks = new SquareGrid();
    private Consumer<Body> arrivals = body -> {};

    LandblockIndex(Roster roster) {
        this.roster = roster;
    }

    /** Every body that is there already arrives now. */
    void start(Consumer<Body> listener) {
        arrivals = listener;
        roster.setLandblockListener(this);
    }

    void stop() {
        roster.setLandblockListener(null);
    }

    @Override
    public void moved(Body body) {
        int cell = body.position().cell();
        if (!body.isPlaced()) {
            landblocks.remove(body.slot());
        } else if (landblocks.put(body.slot(), CellId.blockX(cell), CellId.blockY(cell))) {
            arrivals.accept(body);
        }
    }

    @Override
    public void removed(Body body) {
        landblocks.remove(body.slot());
        body.noteChange();
    }

    /** Leaving the world is no move, so a body that has left stays listed until this is called. */
    void dropIfNotPlaced(Body body) {
        if (!body.isPlaced() && body.equals(roster.find(body.id()))) {
            landblocks.remove(body.slot());
        }
    }

    void forEachIn(int landblock, Consumer<Body> action) {
        int slot = landblocks.first(CellId.blockX(landblock), CellId.blockY(landblock));
        for (; slot != SquareGrid.NONE; slot = landblocks.next(slot)) {
            action.accept(roster.inSlot(slot));
        }
    }
}

package ac.motion.collision.internal.sweep;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.crowd.BodySearch;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.crowd.GridSearch;
import ac.motion.collision.internal.crowd.Occupant;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.land.Roster;
import org.jspecify.annotations.Nullable;

/** Sweeps and places movers, one at a time. It reads the landscape and the crowd, and changes neither. */
public final class Sweeper {
    private final Workspace work;
    private final Crowd crowd;
    private final Resolver resolver;
    private final Stepper stepper;
    private final Placer placer;
    private final @Nullable OpenGround openGround;
    private final SweepResult unreported = new SweepResult();

    public Sweeper(Landscape landscape, Crowd crowd, Partitions partitions, SweepSettings settings) {
        this.crowd = crowd;
        BodySearch search = settings.shortCuts() ? new GridSearch(crowd) : BodySearch.PLAIN;
        work = new Workspace(landscape, settings.keepsRetailFaults());
        resolver = new Resolver(work, crowd, search, settings.rules());
        stepper = new Stepper(work, resolver);
        placer = new Placer(work, resolver, partitions);
        openGround = settings.shortCuts() ? new OpenGround(work, search) : null;
    }

    /** Chooses the bodies that count, from now on. At first all do. */
    public void setFilter(QueryFilter filter) {
        work.filter = filter;
    }

    public void sweep(
            Mover mover, PositionView from, FrameView to, Footing footing, Support support, SweepResult result) {
        if (support != Support.WALKABLE || openGround == null || !openGround.sweep(mover, from, to, footing, result)) {
            stepper.sweep(mover, from, to, footing, support, result);
        }
    }

    public void place(Mover mover, PositionView at, boolean slide, SweepResult result) {
        placer.place(mover, at, slide, result);
    }

    /** The cells that the latest sweep or placement ended in. A placement that made no test has none. */
    public CellList cells() {
        return work.cells;
    }

    /** Whether any body in a solid body's cells has no room where it is, because of that body. */
    public boolean isOccupied(Occupant solid) {
        for (int slot = 0; slot < solid.cellCount(); slot++) {
            Roster roster = solid.cell(slot).bodies();
            for (int index = 0; index < roster.size(); index++) {
                Obstacle other = crowd.get(roster.handle(index)).body();
                if ((other.physicsState() & PhysicsState.STATIC) == 0 && isInside(other, solid)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isInside(Obstacle body, Occupant solid) {
        work.beginAtRest(body, body.position(), unreported);
        work.mode = Mode.FIT;
        return resolver.contents().objects().test(solid) != Answer.CLEAR;
    }
}

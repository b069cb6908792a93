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
import ac.motion.collision.internal.land.BodyList;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.Landscape;

/** Sweeps and places movers, one at a time. It reads the landscape and the crowd, and changes neither. */
public final class Sweeper {
    private final Workspace work;
    private final Crowd crowd;
    private final BodySearch search;
    private final Resolver resolver;
    private final Stepper stepper;
    private final Placer placer;
    private final PlainStep plainStep;
    private final OpenAir openAir;
    private final SweepResult unreported = new SweepResult();

    public Sweeper(Landscape landscape, Crowd crowd, Partitions partitions, SweepSettings settings) {
        this.crowd = crowd;
        search = settings.shortCuts() ? new GridSearch(crowd) : BodySearch.PLAIN;
        work = new Workspace(landscape, settings);
        resolver = new Resolver(work, crowd, search);
        stepper = new Stepper(work, resolver);
        placer = new Placer(work, resolver, partitions);
        Emptiness emptiness = new Emptiness(landscape, crowd, search, work.exemptions);
        plainStep = new PlainStep(work, emptiness);
        openAir = new OpenAir(work, emptiness);
    }

    /** Chooses the bodies that count, from now on. At first all do. */
    public void setFilter(QueryFilter filter) {
        work.exemptions.filter = filter;
    }

    public void sweep(
            Mover mover, PositionView from, FrameView to, Footing footing, Support support, SweepResult result) {
        search.begin(mover);
        boolean done = work.takesShortCuts
                && (support == Support.NONE
                        ? openAir.sweep(mover, from, to, footing, result)
                        : support == Support.WALKABLE && plainStep.sweep(mover, from, to, footing, result));
        if (!done) {
            stepper.sweep(mover, from, to, footing, support, result);
        }
    }

    public void place(Mover mover, PositionView at, boolean slide, SweepResult result) {
        search.begin(mover);
        placer.place(mover, at, slide, result);
    }

    /** The cells that the latest sweep or placement ended in. A placement that made no test has none. */
    public CellList cells() {
        return work.cells;
    }

    /** Whether any body in a solid body's cells has no room where it is, because of that body. */
    public boolean isOccupied(Occupant solid) {
        for (int slot = 0; slot < solid.cellCount(); slot++) {
            BodyList list = solid.cell(slot).bodies();
            for (int index = 0; index < list.size(); index++) {
                Obstacle other = crowd.get(list.handle(index)).body();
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

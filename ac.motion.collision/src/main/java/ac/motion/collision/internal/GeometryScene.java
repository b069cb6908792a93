package ac.motion.collision.internal;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.state.StateHash;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.crowd.Occupant;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.land.SolidLister;
import ac.motion.collision.internal.query.CastPartitions;
import ac.motion.collision.internal.query.SceneQueries;
import ac.motion.collision.internal.sweep.Partitions;
import ac.motion.collision.internal.sweep.SweepSettings;
import ac.motion.collision.internal.sweep.Sweeper;

/** One world's landscape and crowd, and the sweeps and queries that read them. */
public final class GeometryScene implements CollisionScene {
    private final Landscape landscape;
    private final Crowd crowd;
    private final Sweeper sweeper;
    private final SolidLister lister;

    /** Answers what is asked between a sweep and its listing, which needs that sweep's cells left alone. */
    private final Sweeper bystander;

    private final Queries queries;

    public GeometryScene(GeometrySource geometry, SweepSettings settings) {
        landscape = new Landscape(geometry);
        crowd = new Crowd(landscape, settings.rules());
        Partitions partitions = new CastPartitions(landscape, crowd);
        sweeper = new Sweeper(landscape, crowd, partitions, settings);
        bystander = new Sweeper(landscape, crowd, partitions, settings);
        lister = new SolidLister(landscape);
        queries = new SceneQueries(landscape, crowd, bystander);
    }

    @Override
    public void sweep(
            Mover mover, PositionView from, FrameView to, Footing footing, Support support, SweepResult result) {
        sweeper.sweep(mover, from, to, footing, support, result);
    }

    @Override
    public void place(Mover mover, PositionView at, boolean slide, SweepResult result) {
        sweeper.place(mover, at, slide, result);
    }

    @Override
    public boolean hasGeometry(int cell) {
        return landscape.has(cell);
    }

    @Override
    public int add(Obstacle obstacle) {
        return crowd.add(obstacle);
    }

    @Override
    public void list(int handle) {
        Occupant occupant = crowd.get(handle);
        if (sweeper.cells().size() == 0 || occupant.usesTrees()) {
            listUnswept(handle);
        } else {
            crowd.list(occupant, sweeper.cells());
        }
    }

    @Override
    public void listUnswept(int handle) {
        Occupant occupant = crowd.get(handle);
        crowd.list(
                occupant,
                lister.byBestShape(occupant, occupant.body().position().cell()));
    }

    @Override
    public void tilted(int handle) {
        crowd.locate(crowd.get(handle));
    }

    @Override
    public void unlist(int handle) {
        crowd.unlist(handle);
    }

    @Override
    public void remove(int handle) {
        crowd.remove(handle);
    }

    @Override
    public boolean isOccupied(int handle) {
        bystander.setFilter(QueryFilter.ALL_BODIES);
        return bystander.isOccupied(crowd.get(handle));
    }

    @Override
    public Queries queries() {
        return queries;
    }

    @Override
    public boolean preload(int cell) {
        return landscape.preload(cell);
    }

    @Override
    public boolean pin(int cell) {
        return landscape.pin(cell);
    }

    @Override
    public void unpin(int cell) {
        landscape.unpin(cell);
    }

    @Override
    public void tick(double now) {
        landscape.tick(now);
    }

    @Override
    public Object save() {
        return crowd.save();
    }

    @Override
    public void restore(Object saved) {
        crowd.restore(saved);
    }

    @Override
    public void hash(StateHash hash) {
        crowd.hash(hash);
    }

    @Override
    public void close() {
        crowd.clear();
        landscape.clear();
    }
}

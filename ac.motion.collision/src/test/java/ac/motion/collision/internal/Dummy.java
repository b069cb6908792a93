package ac.motion.collision.internal;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.CollisionScene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A body with no engine behind it, which takes on the result of each placement and sweep. */
public final class Dummy implements Obstacle {
    public final Pose pose = new Pose();
    public final Footing footing = new Footing();
    public final SweepResult result = new SweepResult();
    public final Set<Trait> traits = new HashSet<>();
    public final int handle;
    public int state = PhysicsState.DEFAULT;
    public float scale = 1;
    public int target;
    public boolean ignoresCreatures;

    private final CollisionScene scene;
    private final int id;
    private final Setup setup;
    private final Frame wanted = new Frame();

    public Dummy(CollisionScene scene, int id, Setup setup, Trait... traits) {
        this.scene = scene;
        this.id = id;
        this.setup = setup;
        this.traits.addAll(List.of(traits));
        state |= setup.hasPhysicsTree() ? PhysicsState.HAS_PHYSICS_BSP : 0;
        handle = scene.add(this);
    }

    public static Dummy human(CollisionScene scene, int id, String position) {
        return new Dummy(scene, id, Fixture.HUMAN, Trait.CREATURE).place(Fixture.position(position), true);
    }

    public Dummy withState(int physicsState) {
        state = physicsState;
        return this;
    }

    public Dummy place(PositionView at, boolean slide) {
        scene.place(this, at, slide, result);
        return commit();
    }

    /** Puts it at a position with no test and no footing. */
    public Dummy put(String position) {
        pose.set(Fixture.position(position));
        footing.clear();
        scene.listUnswept(handle);
        return this;
    }

    public Dummy move(double x, double y, double z) {
        return move(x, y, z, 0, false);
    }

    public Dummy move(double x, double y, double z, double turn, boolean liftingOff) {
        wanted.setFrame(pose).translate((float) x, (float) y, (float) z).spin(0, 0, turn);
        Support standing = footing.isWalkable() ? Support.WALKABLE : Support.STEEP;
        scene.sweep(this, pose, wanted, footing, footing.hasPlane() && !liftingOff ? standing : Support.NONE, result);
        return commit();
    }

    public List<Integer> touched() {
        return IntStream.range(0, result.touchedCount())
                .mapToObj(i -> result.touched(i).id())
                .toList();
    }

    private Dummy commit() {
        if (result.status() == SweepResult.Status.DONE) {
            int stalls = result.footing().stalls();
            int carried = stalls == 0 || stalls == 3 ? 0 : Math.max(stalls, footing.stalls());
            footing.set(result.footing()).setStalls(carried);
            pose.set(result.pose());
            scene.list(handle);
        }
        return this;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public Setup shape() {
        return setup;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public int physicsState() {
        return state;
    }

    @Override
    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public int target() {
        return target;
    }

    @Override
    public boolean ignoresCreatures() {
        return ignoresCreatures;
    }

    @Override
    public PositionView position() {
        return pose;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Frame partFrame(int part, Frame dest) {
        return dest.setFrame(setup.placementFrame(0, part));
    }
}

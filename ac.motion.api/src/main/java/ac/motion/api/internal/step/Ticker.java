package ac.motion.api.internal.step;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Activity;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.internal.physics.Carrying;
import ac.motion.api.internal.physics.Obstacles;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import org.jspecify.annotations.Nullable;

/** A tick: decides which bodies are simulated, and slices the time that each is behind into substeps. */
public final class Ticker {
    /** The shortest tick, in seconds. Retail: MinQuantum. */
    public static final double MIN_QUANTUM = 1.0 / 30;

    /** A body that is further behind than this loses the time. Retail: HugeQuantum. */
    public static final double HUGE_QUANTUM = 2;

    /** Keeps a tick of exactly the longest substep from being split by rounding. */
    private static final double ROUNDING = 1e-7;

    private final Roster roster;
    private final Clock clock;
    private final ActiveArea area;
    private final Navigation navigation;
    private final Pipeline pipeline;
    private final Carrying carrying;
    private final Obstacles obstacles;
    private final @Nullable OutOfView outOfView;
    private final float longestSubstep;
    private final ReadAhead readAhead = new ReadAhead();

    public Ticker(
            Roster roster,
            Clock clock,
            ActiveArea area,
            Navigation navigation,
            Pipeline pipeline,
            Carrying carrying,
            Obstacles obstacles,
            @Nullable OutOfView outOfView,
            float longestSubstep) {
        this.roster = roster;
        this.clock = clock;
        this.area = area;
        this.navigation = navigation;
        this.pipeline = pipeline;
        this.carrying = carrying;
        this.obstacles = obstacles;
        this.outOfView = outOfView;
        this.longestSubstep = longestSubstep;
    }

    /** Brings every body up to the present time, in the order of their creation. */
    public void tick() {
        navigation.beforeTick(clock.now());
        Body viewer = area.viewer();
        for (int i = 0; i < roster.size(); i++) {
            if (i % ReadAhead.BATCH == 0 && roster.size() >= ReadAhead.WORTHWHILE_FROM) {
                readAhead.read(roster, i);
            }
            update(roster.get(i), viewer);
        }
        if (outOfView != null) {
            outOfView.drop(viewer);
        }
        obstacles.afterTick(clock);
    }

    /** Retail: {@code update_object}. */
    private void update(Body body, @Nullable Body viewer) {
        Activity activity = body.activity();
        if (!body.isPlaced()) {
            activity.deactivate();
            return;
        }
        body.location().forgetPrevious();
        activity.setViewerDistance(
                viewer == null || viewer.position().cell() == CellId.NOWHERE
                        ? 0
                        : body.position().distanceTo(viewer.position()));
        if (activity.viewerDistance() > ActiveArea.RADIUS || body.is(PhysicsState.FROZEN) || area.isAsleep(body)) {
            body.suspend();
            return;
        }
        body.activate(clock.now());
        activity.beginTick();
        slice(body, clock.now());
        carrying.carry(body);
    }

    private void slice(Body body, double now) {
        Activity activity = body.activity();
        double left = now - activity.updateTime();
        boolean sliced = false;
        if (left <= Frame.EPSILON || left > HUGE_QUANTUM) {
            activity.advanceTo(now);
            return;
        }
        for (; left > longestSubstep + ROUNDING; left -= longestSubstep) {
            sliced = true;
            runUntil(body, activity.updateTime() + longestSubstep, longestSubstep);
        }
        // A short rest after slicing is carried over to the next tick.
        if (!sliced || left > MIN_QUANTUM) {
            runUntil(body, now, (float) left);
        }
    }

    private void runUntil(Body body, double end, float dt) {
        body.activity().advanceTo(end);
        if (body.activity().isActive() && body.isPlaced()) {
            pipeline.substep(body, dt, end);
        }
    }
}

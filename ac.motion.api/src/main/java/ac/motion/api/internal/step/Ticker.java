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
import org.jspecify.annotations.Nullable;

/** A tick: decides which bodies are simulated, and takes each through its substeps. */
public final class Ticker {
    private final Roster roster;
    private final Clock clock;
    private final ActiveArea area;
    private final Navigation navigation;
    private final Pipeline pipeline;
    private final Carrying carrying;
    private final Obstacles obstacles;
    private final @Nullable OutOfView outOfView;
    private final Substeps substeps;
    private final RestingBodies resting;
    private final ReadAhead readAhead = new ReadAhead();
    private boolean hadViewer;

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
        substeps = new Substeps(longestSubstep);
        resting = new RestingBodies(roster, area, longestSubstep);
    }

    /** Brings every body up to the present time, in the order of their creation. */
    public void tick() {
        navigation.beforeTick(clock.now());
        Body viewer = area.viewer();
        double now = clock.now();
        resting.beginTick(now);
        boolean distancesChange = viewer != null || hadViewer;
        hadViewer = viewer != null;
        int readUpTo = roster.size() < ReadAhead.WORTHWHILE_FROM ? roster.size() : 0;
        for (int i = 0; i < roster.size(); i++) {
            if (!resting.restsThrough(roster.slotAt(i), now)
                    || (distancesChange && hasCrossedTheEdge(roster.get(i), viewer))) {
                if (i >= readUpTo) {
                    readUpTo = readAhead.read(roster, resting, i, now);
                }
                update(roster.get(i), viewer, now);
            }
        }
        resting.endTick();
        if (outOfView != null) {
            outOfView.drop(viewer);
        }
        obstacles.afterTick(clock);
    }

    /** Retail: {@code update_object}. */
    private void update(Body body, @Nullable Body viewer, double now) {
        resting.beginTurn(body);
        float distance = distanceBetween(body, viewer);
        boolean simulated = prepare(body, distance);
        if (simulated) {
            simulate(body, now);
        }
        body.noteTick();
        if (!simulated) {
            resting.restSuspended(body);
        } else if (distance < ActiveArea.RADIUS && body.motion().isStill()) {
            resting.restIfStill(body);
        }
    }

    /** Tells whether a body is to be simulated, and suspends it if not. */
    private boolean prepare(Body body, float distance) {
        Activity activity = body.activity();
        if (!body.isPlaced()) {
            activity.deactivate();
            return false;
        }
        body.location().forgetPrevious();
        activity.setFarFromViewer(distance >= ActiveArea.RADIUS);
        if (distance > ActiveArea.RADIUS || body.is(PhysicsState.FROZEN) || area.isAsleep(body)) {
            body.suspend();
            return false;
        }
        return true;
    }

    private void simulate(Body body, double now) {
        Activity activity = body.activity();
        body.activate(now);
        activity.beginTick();
        double seconds = now - activity.updateTime();
        if (substeps.isOne(seconds) && activity.isActive()) {
            activity.advanceTo(now);
            pipeline.substep(body, (float) seconds, now);
        } else {
            simulateInSlices(body, now);
        }
        carrying.carry(body);
    }

    private void simulateInSlices(Body body, double now) {
        Activity activity = body.activity();
        substeps.slice(activity.updateTime(), now);
        for (int i = 0; i < substeps.count() && activity.isActive() && body.isPlaced(); i++) {
            activity.advanceTo(substeps.end(i));
            pipeline.substep(body, substeps.length(i), substeps.end(i));
        }
        activity.advanceTo(substeps.reached());
    }

    /** Whether a body at rest is no longer clearly on the same side of the edge of the area round the viewer. */
    private static boolean hasCrossedTheEdge(Body body, @Nullable Body viewer) {
        float distance = distanceBetween(body, viewer);
        return body.isPlaced()
                && (body.activity().isFarFromViewer() ? distance <= ActiveArea.RADIUS : distance >= ActiveArea.RADIUS);
    }

    /** 0 if there is no viewer in the world. */
    private static float distanceBetween(Body body, @Nullable Body viewer) {
        return viewer == null || viewer.position().cell() == CellId.NOWHERE
                ? 0
                : body.position().distanceTo(viewer.position());
    }
}

package ac.motion.api.internal.managers;

import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.physics.Geometry;
import ac.motion.api.query.Queries;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import org.jspecify.annotations.Nullable;

/** What a plugin's view of a body asks of the rest of the world. Each request goes to the owner of what it changes. */
public final class PluginRequests {
    private final Clock clock;
    private final Roster roster;
    private final Targets targets;
    private final Orders orders;
    private final Contributors contributors;
    private final BlipPermit blipPermit;
    private final Blips blips;
    private final Geometry geometry;
    private final Frame links = new Frame();

    public PluginRequests(
            Clock clock,
            Roster roster,
            Targets targets,
            Orders orders,
            Contributors contributors,
            BlipPermit blipPermit,
            Blips blips,
            Geometry geometry) {
        this.clock = clock;
        this.roster = roster;
        this.targets = targets;
        this.orders = orders;
        this.contributors = contributors;
        this.blipPermit = blipPermit;
        this.blips = blips;
        this.geometry = geometry;
    }

    /** Makes the view through which a body's adjusters read it and make their requests. */
    public AdjustContext adjustContextFor(Body body) {
        return new AdjusterView(body, this);
    }

    Queries queries() {
        return geometry.queries();
    }

    double now() {
        return clock.now();
    }

    @Nullable
    PositionView positionOf(int id) {
        Body other = roster.find(id);
        return other == null || other.position().cell() == CellId.NOWHERE ? null : other.position();
    }

    void watch(Body body, int target, float radius, float lead) {
        targets.watch(body, target, radius, Require.finite("the lead", lead));
    }

    boolean blip(Body body, PositionView to, boolean amongRemotes) {
        double time = blipPermit.require(body);
        if (!to.isValid() || !CellId.isValid(to.cell())) {
            throw new IllegalArgumentException("it asked for a blip to " + to + ", which is no position");
        }
        return blips.blip(body, to, amongRemotes && !isTakenByLocalBody(body, to), time);
    }

    private boolean isTakenByLocalBody(Body body, PositionView place) {
        for (int i = 0; i < roster.size(); i++) {
            Body other = roster.get(i);
            if (other.controller() != Controller.SERVER
                    && other.isPlaced()
                    && other.position().distanceTo(place) < body.radius() + other.radius()) {
                return true;
            }
        }
        return false;
    }

    /** The result lasts until the next call. */
    Frame previewLinks(Body body) {
        return body.interpreter().requests().previewLinks(links);
    }

    boolean isStuck(Body body) {
        return contributors.isStuck(body);
    }

    void stick(Body body, int target, float targetRadius) {
        contributors.arriveAt(body, target, targetRadius);
    }

    void cancelOrder(Body body) {
        orders.cancel(body, MotionResult.INTERRUPTED);
    }

    void orderFinished(Body body, MotionResult result) {
        orders.finished(body, result);
    }
}

package ac.motion.api.internal.sim;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Tells watchers where their targets are. Retail: {@code TargetManager}. */
final class Targets {
    private static final double POLL_INTERVAL = 0.5;
    private static final double PATIENCE = 10;

    private final Simulation sim;
    private final Pose predicted = new Pose();
    /** The watchers being told. A report may change a list of watchers, or cause further reports, so this is a stack. */
    private final List<Body> audience = new ArrayList<>();

    Targets(Simulation sim) {
        this.sim = sim;
    }

    void watch(Body body, int target, float radius, float lead) {
        stopWatching(body);
        Watch watch = watchOf(body);
        watch.target = target;
        watch.radius = radius;
        watch.lead = lead;
        watch.since = sim.now;
        watch.awaitsAnswer = true;
        Body other = target == 0 ? null : sim.roster.find(target);
        if (other != null) {
            watch.joined = other;
            watchOf(other).watchers.add(body);
            report(body, true, other.pose, other.pose);
        } else if (target == 0) {
            report(body, false, body.pose, body.pose);
        }
    }

    void stopWatching(Body body) {
        Watch watch = body.watch;
        if (watch != null) {
            if (watch.joined != null) {
                watchOf(watch.joined).watchers.remove(body);
            }
            watch.joined = null;
            watch.awaitsAnswer = false;
        }
    }

    void setLead(Body body, float lead) {
        if (body.watch != null && body.watch.joined != null) {
            body.watch.lead = lead;
        }
    }

    void poll(Body body) {
        Watch watch = watchOf(body);
        if (sim.physicsClock - watch.lastPoll < POLL_INTERVAL) {
            return;
        }
        watch.lastPoll = sim.physicsClock;
        if (watch.awaitsAnswer && sim.now > watch.since + PATIENCE) {
            report(body, false, body.pose, body.pose);
        }
        tellWatchers(body, true);
    }

    /** Tells a body's watchers that it has teleported or is leaving the world. */
    void vanish(Body body, boolean forGood) {
        if (body.watch != null) {
            tellWatchers(body, false);
            List<Body> watchers = body.watch.watchers;
            while (forGood && !watchers.isEmpty()) {
                stopWatching(watchers.get(watchers.size() - 1));
            }
        }
    }

    private void tellWatchers(Body body, boolean present) {
        List<Body> watchers = watchOf(body).watchers;
        int start = audience.size();
        for (int i = 0; i < watchers.size(); i++) {
            audience.add(watchers.get(i));
        }
        for (int i = start; i < audience.size(); i++) {
            if (body.equals(watchOf(audience.get(i)).joined)) {
                tell(audience.get(i), body, present);
            }
        }
        while (audience.size() > start) {
            audience.remove(audience.size() - 1);
        }
    }

    private void tell(Body watcher, Body target, boolean present) {
        Watch watch = watchOf(watcher);
        Vector3f velocity = target.motion.measured;
        float lead = present ? watch.lead : 0;
        predicted.set(target.pose).translate(velocity.x * lead, velocity.y * lead, velocity.z * lead);
        if (!present || predicted.distanceTo(watch.predicted) > watch.radius) {
            report(watcher, present, target.pose, predicted);
        }
    }

    private void report(Body watcher, boolean present, PositionView position, PositionView expected) {
        Watch watch = watchOf(watcher);
        watch.awaitsAnswer = false;
        watch.present = present;
        watch.position.set(position);
        watch.predicted.set(expected);
        sim.orders.targetReported(watcher, watch);
        sim.chain.targetReported(watcher, watch);
    }

    private static Watch watchOf(Body body) {
        if (body.watch == null) {
            body.watch = new Watch();
        }
        return body.watch;
    }
}

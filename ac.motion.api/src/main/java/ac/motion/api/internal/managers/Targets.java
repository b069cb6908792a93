package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Tells watchers where their targets are. Retail: {@code TargetManager}. */
public final class Targets {
    private final Orders orders;
    private final Contributors contributors;
    private final Roster roster;
    private final Clock clock;
    private final Pose predicted = new Pose();
    private final Vector3f velocity = new Vector3f();

    /** The watchers being told. A report may change a list of watchers, or cause further reports, so this is a stack. */
    private final List<Body> audience = new ArrayList<>();

    public Targets(Orders orders, Contributors contributors, Roster roster, Clock clock) {
        this.orders = orders;
        this.contributors = contributors;
        this.roster = roster;
        this.clock = clock;
    }

    /** Tells a body's watchers that it has teleported or is leaving the world. */
    public void vanish(Body body, boolean forGood) {
        Watch watch = body.watchIfAny();
        if (watch != null) {
            tellWatchers(body, false);
            while (forGood && watch.watcherCount() > 0) {
                watch.watcher(watch.watcherCount() - 1).stopWatching();
            }
        }
    }

    void watch(Body body, int target, float radius, float lead) {
        Body other = target == 0 ? null : roster.find(target);
        body.watch().begin(target, other, radius, lead, clock.now());
        if (other != null) {
            report(body, true, other.position(), other.position());
        } else if (target == 0) {
            report(body, false, body.position(), body.position());
        }
    }

    /** Twice a second, tells a body's watchers where it is, and gives up on a target that has never answered. */
    void poll(Body body, double time) {
        Watch watch = body.watchIfAny();
        if (watch != null && watch.takePoll(time)) {
            if (watch.hasTimedOut(clock.now())) {
                report(body, false, body.position(), body.position());
            }
            tellWatchers(body, true);
        }
    }

    private void tellWatchers(Body body, boolean present) {
        Watch watch = body.watch();
        int start = audience.size();
        for (int i = 0; i < watch.watcherCount(); i++) {
            audience.add(watch.watcher(i));
        }
        for (int i = start; i < audience.size(); i++) {
            if (body.equals(audience.get(i).watch().watched())) {
                tell(audience.get(i), body, present);
            }
        }
        while (audience.size() > start) {
            audience.remove(audience.size() - 1);
        }
    }

    private void tell(Body watcher, Body target, boolean present) {
        target.motion().measured(velocity);
        float lead = present ? watcher.watch().lead() : 0;
        predicted.set(target.position()).translate(velocity.x() * lead, velocity.y() * lead, velocity.z() * lead);
        if (!present || watcher.watch().isNews(predicted)) {
            report(watcher, present, target.position(), predicted);
        }
    }

    private void report(Body watcher, boolean present, PositionView position, PositionView expected) {
        Watch watch = watcher.watch();
        watch.receive(present, position, expected);
        orders.targetReported(watcher, watch.report());
        contributors.targetReported(watcher, watch.report());
    }
}

package ac.motion.api.internal.body;

import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one target that a body watches, and the bodies that watch it. */
public final class Watch implements Restorable<Watch> {
    private static final double POLL_INTERVAL = 0.5;
    private static final double PATIENCE_SECONDS = 10;

    private final Body owner;
    private final List<Body> watchers = new ArrayList<>(4);
    private final Sighting sighting = new Sighting();
    private @Nullable Body watched;
    private float radius;
    private float lead;
    private double since;
    private double lastPoll;
    private boolean awaitsAnswer;

    Watch(Body owner) {
        this.owner = owner;
    }

    /** The latest report. It is live, and safe to hand to a plugin. */
    public TargetReport report() {
        return sighting;
    }

    /** The target, if it existed when the watch began and the watch has not ended. */
    public @Nullable Body watched() {
        return watched;
    }

    /** How many seconds ahead the target's position is predicted. */
    public float lead() {
        return lead;
    }

    public void setLead(float lead) {
        if (watched != null) {
            this.lead = lead;
        }
    }

    public int watcherCount() {
        return watchers.size();
    }

    public Body watcher(int index) {
        return watchers.get(index);
    }

    /** Watches the entity with an id, whose body is given if it exists, in place of any other. */
    public void begin(int target, @Nullable Body targetBody, float radius, float lead, double now) {
        end();
        sighting.setTarget(target);
        this.radius = radius;
        this.lead = lead;
        since = now;
        awaitsAnswer = true;
        watched = targetBody;
        if (targetBody != null) {
            targetBody.wake();
            targetBody.watch().watchers.add(owner);
        }
    }

    public void end() {
        if (watched != null) {
            watched.watch().watchers.remove(owner);
        }
        watched = null;
        awaitsAnswer = false;
    }

    /** Tells whether a poll is due at this time, and if so counts it as made. */
    public boolean takePoll(double time) {
        boolean due = time - lastPoll >= POLL_INTERVAL;
        if (due) {
            lastPoll = time;
        }
        return due;
    }

    /** Whether its polls have nothing to do: nobody watches the body, and it awaits no answer. */
    public boolean isQuiet() {
        return watchers.isEmpty() && !awaitsAnswer;
    }

    /** Whether the target has never answered, and has had long enough. */
    public boolean hasTimedOut(double now) {
        return awaitsAnswer && now > since + PATIENCE_SECONDS;
    }

    /** Whether a predicted position is far enough from the last to be reported. */
    public boolean isNews(PositionView predicted) {
        return predicted.distanceTo(sighting.predicted()) > radius;
    }

    public void receive(boolean present, PositionView position, PositionView predicted) {
        owner.wake();
        awaitsAnswer = false;
        sighting.set(present, position, predicted);
    }

    /** Saves or loads when its own watchers were last told where it is. */
    public void exchangePoll(SavedValues values, double now) {
        lastPoll = values.exchangeTime("lastPoll", lastPoll, now);
    }

    /** Saves or loads what it last heard of its target. */
    public void exchangeReport(SavedValues values) {
        Pose predicted = new Pose().set(sighting.predicted());
        values.exchange("predicted", predicted);
        sighting.set(sighting.isPresent(), sighting.position(), predicted);
        lead = values.exchange("lead", lead);
    }

    @Override
    public Watch copy() {
        Watch copy = new Watch(owner);
        copy.watchers.addAll(watchers);
        copy.sighting.set(sighting);
        copy.watched = watched;
        copy.radius = radius;
        copy.lead = lead;
        copy.since = since;
        copy.lastPoll = lastPoll;
        copy.awaitsAnswer = awaitsAnswer;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        watchers.forEach(watcher -> hash.add(watcher.id()));
        sighting.hash(hash.add(watched != null).add(radius).add(lead));
        hash.add(since).add(lastPoll).add(awaitsAnswer);
    }
}

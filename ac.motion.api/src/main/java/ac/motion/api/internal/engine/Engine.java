package ac.motion.api.internal.engine;

import ac.motion.api.collision.CollisionRules;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.feed.FeedTurn;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.player.Reporter;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.internal.plugin.Resources;
import ac.motion.api.internal.plugin.Selection;
import ac.motion.api.internal.route.Connection;
import ac.motion.api.internal.route.Router;
import ac.motion.api.internal.sim.Pipeline;
import ac.motion.api.internal.sim.SavedSimulation;
import ac.motion.api.internal.sim.Settings;
import ac.motion.api.internal.sim.Simulation;
import ac.motion.api.state.StateHash;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running world. Events, ticks and listeners take turns here, so that none of them sees another half done. */
public final class Engine implements FeedTurn, AutoCloseable {
    /** Keeps frames that add up to exactly one tick from falling short of it by rounding. */
    private static final double ROUNDING = 1e-9;
    /** Listeners that keep answering each other's events get this many rounds, and the rest at the next call. */
    private static final int MAX_ROUNDS = 64;
    /** Past about 30 years a double no longer resolves a substep well. */
    private static final double LATEST_TIME = 1e9;

    private final Simulation sim;
    private final Connection connection;
    private final Reporter reporter;
    private final Jumps jumps;
    private final Router router;
    private final Resources resources;
    private final Transports transports;
    private final Neighbours neighbours;
    private final Inbox inbox = new Inbox();
    private final Queue<MotionEvent> deferred = new ArrayDeque<>();
    private final Observers observers;
    private Phase phase = Phase.IDLE;
    private volatile boolean closed;
    private boolean querying;
    private double time;
    private double lastTick;

    public Engine(
            Settings settings,
            Selection selection,
            @Nullable Path gameFiles,
            CollisionRules rules,
            @Nullable Consumer<MotionEvent> outgoing,
            List<WorldListener> listeners) {
        Notices notices = new Notices();
        listeners.forEach(notices::addListener);
        observers = new Observers(notices);
        Tally tally = new Tally();
        Warnings warnings = new Warnings(notices, tally);
        resources = new Resources(settings.profile(), gameFiles, warnings);
        Plugins plugins;
        try {
            plugins = Plugins.open(selection, resources, rules, warnings);
        } catch (RuntimeException e) {
            resources.close();
            throw e;
        }
        sim = new Simulation(settings, plugins, notices, warnings, tally);
        connection = new Connection(tally);
        reporter = new Reporter(sim, outgoing);
        jumps = new Jumps(sim, reporter);
        router = new Router(sim, connection, reporter, jumps);
        transports = new Transports(this, plugins.transports(), resources);
        neighbours = new Neighbours(sim.roster());
    }

    /** Fails unless the caller may read the world now. */
    public Engine checked() {
        sim.owner().check();
        requireOpen();
        if (phase == Phase.UPDATING) {
            throw new IllegalStateException(
                    "The world was called from a plugin or a rule, in the middle of an update.");
        }
        return this;
    }

    /** Fails unless the caller may do something that cannot be put off. */
    public Engine idle(String what) {
        checked().requireNoQuery();
        if (phase != Phase.IDLE) {
            throw new IllegalStateException(
                    "A listener may not call " + what + ". What it asks for with apply takes effect afterwards.");
        }
        return this;
    }

    @Override
    public void requireReadable() {
        checked();
    }

    @Override
    public <A> void withEventsDeferred(Consumer<A> work, A argument) {
        if (checked().phase == Phase.NOTIFYING) {
            work.accept(argument);
            return;
        }
        phase = Phase.NOTIFYING;
        try {
            work.accept(argument);
        } finally {
            finishCall();
        }
    }

    public Simulation sim() {
        return sim;
    }

    public Connection connection() {
        return connection;
    }

    public Jumps jumps() {
        return jumps;
    }

    public Transports transports() {
        return transports;
    }

    public Neighbours neighbours() {
        return neighbours;
    }

    public double time() {
        return time;
    }

    public Observers observers() {
        return observers;
    }

    public void submit(MotionEvent event) {
        Objects.requireNonNull(event, "event");
        post(() -> route(event), 0);
    }

    public Outcome apply(MotionEvent event) {
        Objects.requireNonNull(event, "event");
        requireNoQuery();
        if (phase == Phase.NOTIFYING) {
            deferred.add(event);
            return Outcome.DEFERRED;
        }
        try {
            phase = Phase.UPDATING;
            Outcome outcome = route(event);
            notifyListeners();
            return outcome;
        } finally {
            phase = Phase.IDLE;
        }
    }

    public void advanceTo(double to) {
        if (!(to >= time && to <= LATEST_TIME)) {
            throw new IllegalArgumentException("The time cannot go from " + time + " s to " + to + " s.");
        }
        try {
            phase = Phase.UPDATING;
            inbox.drain();
            notifyListeners();
            double step = sim.settings().fixedStep();
            if (step > 0) {
                advanceInSteps(to, step);
            } else {
                moveClock(to);
                sim.setNow(to);
                if (to - lastTick >= Pipeline.MIN_QUANTUM - ROUNDING) {
                    tick(to);
                }
            }
        } finally {
            phase = Phase.IDLE;
        }
    }

    public long stateHash() {
        StateHash hash = new StateHash().add(lastTick);
        SavedSimulation.hash(sim, hash);
        connection.hash(hash);
        return hash.value();
    }

    /** Returns what brings the present state back. */
    public Runnable save() {
        SavedSimulation savedSim = new SavedSimulation(sim);
        Connection savedConnection = connection.copy();
        List<MotionEvent> savedDeferred = List.copyOf(deferred);
        double savedTime = time;
        double savedTick = lastTick;
        return () -> {
            savedSim.restore();
            connection.set(savedConnection);
            deferred.clear();
            deferred.addAll(savedDeferred);
            time = savedTime;
            lastTick = savedTick;
            sim.rendering().setHostTime(time);
            neighbours.invalidate();
            observers.restored(time);
            finishCall();
        };
    }

    @Override
    public void close() {
        if (!closed) {
            idle("close").closed = true;
            resources.close();
        }
    }

    boolean isClosed() {
        return closed;
    }

    void setQuerying(boolean querying) {
        this.querying = querying;
    }

    void requireNoQuery() {
        if (querying) {
            throw new IllegalStateException("A query's filter may not make a query, or change the world.");
        }
    }

    void post(Runnable item, int bytes) {
        requireOpen();
        inbox.add(item, bytes);
    }

    Outcome route(MotionEvent event) {
        observers.applying(time, event);
        neighbours.invalidate();
        return router.apply(event);
    }

    private void advanceInSteps(double to, double step) {
        long last = (long) Math.floor(to / step + ROUNDING);
        long first = Math.round(lastTick / step) + 1;
        // After a long pause only the last tick runs, and it finds that the time has been lost.
        for (long n = (last - first) * step > Pipeline.HUGE_QUANTUM ? last : first; n <= last; n++) {
            moveClock(Math.max(time, Math.min(to, n * step)));
            sim.setNow(n * step);
            tick(n * step);
        }
        if (to > time) {
            moveClock(to);
        }
    }

    private void moveClock(double to) {
        observers.advancing(time, to);
        time = to;
        sim.rendering().setHostTime(to);
    }

    private void tick(double at) {
        lastTick = at;
        sim.tick();
        router.afterTick();
        neighbours.invalidate();
        notifyListeners();
    }

    private void finishCall() {
        try {
            notifyListeners();
        } finally {
            phase = Phase.IDLE;
        }
    }

    private void notifyListeners() {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            phase = Phase.NOTIFYING;
            sim.notices().deliver();
            reporter.deliver();
            phase = Phase.UPDATING;
            if (deferred.isEmpty()) {
                return;
            }
            while (!deferred.isEmpty()) {
                route(deferred.remove());
            }
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The world is closed.");
        }
    }

    private enum Phase {
        IDLE,
        UPDATING,
        NOTIFYING
    }
}

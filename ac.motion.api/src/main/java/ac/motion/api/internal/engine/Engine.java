package ac.motion.api.internal.engine;

import ac.motion.api.entity.InputObserver;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.HostPause;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.feed.FeedTurn;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.player.Reporter;
import ac.motion.api.internal.route.Router;
import ac.motion.api.internal.step.Substeps;
import ac.motion.api.internal.step.Ticker;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;

/** A running world. Events, ticks and listeners take turns here, so that none of them sees another half done. */
public final class Engine implements FeedTurn {
    /** Keeps frames that add up to exactly one tick from falling short of it by rounding. */
    private static final double ROUNDING = 1e-9;

    /** Listeners that keep answering each other's events get this many rounds, and the rest at the next call. */
    private static final int MAX_ROUNDS = 64;

    /** Past about 30 years a double no longer resolves a substep well. */
    private static final double LATEST_TIME = 1e9;

    private final Turns turns;
    private final Clock clock;
    private final Router router;
    private final Ticker ticker;
    private final WorldState state;
    private final Notices notices;
    private final Reporter reporter;
    private final Observers observers;
    private final LongFrames longFrames;
    private final double fixedStep;
    private final Inbox inbox = new Inbox();
    private final Queue<MotionEvent> deferred = new ArrayDeque<>();

    /** Whether the host's code that now runs is a listener. A feed's consumer is not: the feed is still reading. */
    private boolean tellingListeners;

    Engine(
            Turns turns,
            Clock clock,
            Router router,
            Ticker ticker,
            WorldState state,
            Notices notices,
            Reporter reporter,
            LongFrames longFrames,
            double fixedStep) {
        this.turns = turns;
        this.clock = clock;
        this.router = router;
        this.ticker = ticker;
        this.state = state;
        this.notices = notices;
        this.reporter = reporter;
        this.longFrames = longFrames;
        this.fixedStep = fixedStep;
        observers = new Observers(notices);
    }

    @Override
    public void requireReadable() {
        turns.requireReadable();
    }

    @Override
    public <A> void withEventsDeferred(Consumer<A> work, A argument) {
        turns.requireReadable();
        if (turns.phase() == Turns.Phase.NOTIFYING) {
            boolean wasTellingListeners = tellingListeners;
            tellingListeners = false;
            try {
                work.accept(argument);
            } finally {
                tellingListeners = wasTellingListeners;
            }
            return;
        }
        turns.enter(Turns.Phase.NOTIFYING);
        try {
            work.accept(argument);
        } finally {
            finishCall();
        }
    }

    @Override
    public void requireIdle(String what) {
        turns.requireIdle(what);
    }

    @Override
    public boolean isClosed() {
        return turns.isClosed();
    }

    @Override
    public void addObserver(InputObserver observer) {
        observers.add(observer);
    }

    @Override
    public void removeObserver(InputObserver observer) {
        observers.remove(observer);
    }

    public double time() {
        return clock.hostTime();
    }

    public Observers observers() {
        return observers;
    }

    public void submit(MotionEvent event) {
        Objects.requireNonNull(event, "event");
        post(() -> route(event), 0);
    }

    @Override
    public Outcome apply(MotionEvent event) {
        Objects.requireNonNull(event, "event");
        turns.requireNoQuery();
        if (turns.phase() == Turns.Phase.NOTIFYING) {
            deferred.add(event);
            return Outcome.DEFERRED;
        }
        try {
            turns.enter(Turns.Phase.UPDATING);
            Outcome outcome = route(event);
            notifyListeners();
            return outcome;
        } finally {
            turns.enter(Turns.Phase.IDLE);
        }
    }

    /** Applies an event at once, even for a listener. What listeners have asked for so far is applied first. */
    public Outcome applyNow(MotionEvent event, String what) {
        if (!tellingListeners) {
            turns.requireIdle(what);
            return apply(event);
        }
        turns.requireNoQuery();
        try {
            turns.enter(Turns.Phase.UPDATING);
            routeDeferred();
            return route(event);
        } finally {
            turns.enter(Turns.Phase.NOTIFYING);
        }
    }

    public void advanceTo(double to) {
        if (!(to >= time() && to <= LATEST_TIME)) {
            throw new IllegalArgumentException("The time cannot go from " + time() + " s to " + to
                    + " s. It only goes forward, up to 1,000,000,000 s.");
        }
        try {
            turns.enter(Turns.Phase.UPDATING);
            // A host that applies every event itself, as a replay does, also says for itself when it has paused.
            if (longFrames.isPause(to - time()) && inbox.isUsed()) {
                route(HostPause.of((float) (to - time())));
            }
            inbox.drain();
            notifyListeners();
            if (fixedStep > 0) {
                advanceInSteps(to);
            } else {
                advanceFreely(to);
            }
        } finally {
            turns.enter(Turns.Phase.IDLE);
        }
    }

    public long stateHash() {
        return state.hash();
    }

    /** Returns what brings the present state back. */
    public Runnable save() {
        Runnable savedState = state.save();
        List<MotionEvent> savedDeferred = List.copyOf(deferred);
        return () -> {
            savedState.run();
            deferred.clear();
            deferred.addAll(savedDeferred);
            observers.restored(time());
            finishCall();
        };
    }

    void post(Runnable item, int bytes) {
        turns.requireOpen();
        inbox.add(item, bytes);
    }

    Outcome route(MotionEvent event) {
        MotionEvent whole = router.withDefaults(event);
        observers.applying(time(), whole);
        Outcome outcome = router.apply(whole);
        observers.applied(whole, outcome);
        return outcome;
    }

    /** Retail's variable step: one tick covers all the time since the last. */
    private void advanceFreely(double to) {
        boolean lost = longFrames.loses(to - clock.lastTick());
        while (!lost && longFrames.splits(to - clock.lastTick())) {
            moveHostTime(clock.lastTick() + LongFrames.PIECE);
            tick(time());
        }
        moveHostTime(to);
        clock.setNow(to);
        if (to - clock.lastTick() >= Substeps.MIN_QUANTUM - ROUNDING) {
            tick(to);
        }
    }

    private void advanceInSteps(double to) {
        long last = (long) Math.floor(to / fixedStep + ROUNDING);
        long first = Math.round(clock.lastTick() / fixedStep) + 1;
        // Of a frame that is lost only the last tick runs, in which every body finds that it is too far behind.
        for (long n = longFrames.loses((last - first + 1) * fixedStep) ? last : first; n <= last; n++) {
            moveHostTime(Math.max(time(), Math.min(to, n * fixedStep)));
            tick(n * fixedStep);
        }
        if (to > time()) {
            moveHostTime(to);
        }
    }

    private void moveHostTime(double to) {
        observers.advancing(time(), to);
        clock.setHostTime(to);
    }

    private void tick(double at) {
        clock.beginTick(at);
        ticker.tick();
        router.afterTick();
        notifyListeners();
    }

    private void finishCall() {
        try {
            notifyListeners();
        } finally {
            turns.enter(Turns.Phase.IDLE);
        }
    }

    private void notifyListeners() {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            turns.enter(Turns.Phase.NOTIFYING);
            tellListeners();
            turns.enter(Turns.Phase.UPDATING);
            if (deferred.isEmpty()) {
                return;
            }
            routeDeferred();
        }
    }

    private void tellListeners() {
        tellingListeners = true;
        try {
            notices.deliver();
        } finally {
            tellingListeners = false;
        }
        reporter.deliver();
    }

    private void routeDeferred() {
        while (!deferred.isEmpty()) {
            route(deferred.remove());
        }
    }
}

package ac.motion.api.internal.step;

import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Rest;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.internal.interpreter.Requests;
import ac.motion.api.space.Frame;
import java.util.Arrays;

/**
 * The bodies that ticks leave out, because a tick would change nothing that cannot be made up for later.
 *
 * <p>A body that stands still rests until something is done to it or its next hook is due. The substeps that it misses
 * are played to its animation when somebody looks, so it reads bit for bit as if it had been ticked. A body that is
 * suspended (asleep, frozen, far from the viewer or in no cell) rests too, and has nothing to make up.
 */
final class RestingBodies implements Rest {
    /** Bodies take turns to catch up, each once in this many substeps, so that the log stays short and ticks even. */
    private static final int TURN = TickLog.LENGTH / 2;

    /** Covers the rounding of the substeps' lengths, so that no hook is slept through. */
    private static final double EARLY_SECONDS = 0.001;

    private static final double AWAKE = 0;

    private final Roster roster;
    private final ActiveArea area;
    private final TickLog log;
    private final Stillness stillness = new Stillness();
    private final Frame noOffset = new Frame();

    // By slot, so that a tick passes over a body at rest without reading any of its objects.
    private double[] wakeTimes = {};
    private int[] nextSubsteps = {};
    private int[] cells = {};
    private State[] states = {};

    private int sleepChanges;

    /** During a tick, bodies with a later serial have not had their turn, and so are still at the tick before. */
    private long tickedUpTo = Long.MAX_VALUE;

    RestingBodies(Roster roster, ActiveArea area, float longestSubstep) {
        this.roster = roster;
        this.area = area;
        log = new TickLog(longestSubstep);
    }

    /** Whether a tick up to this time may leave a body out. */
    boolean restsThrough(int slot, double now) {
        return wakeTimes[slot] > now;
    }

    void beginTick(double now) {
        makeRoom(roster.slotCount());
        if (sleepChanges != area.sleepChanges()) {
            sleepChanges = area.sleepChanges();
            wakeWhereSleepHasChanged();
        }
        log.add(now);
    }

    /** Wakes the body that is about to be ticked, if it was resting. */
    void beginTurn(Body body) {
        tickedUpTo = body.serial() - 1;
        body.wake();
    }

    void endTick() {
        tickedUpTo = Long.MAX_VALUE;
        for (int substep = log.previous().substepsSoFar();
                substep != log.latest().substepsSoFar();
                substep++) {
            for (int slot = substep & (TURN - 1); slot < wakeTimes.length; slot += TURN) {
                if (wakeTimes[slot] != AWAKE) {
                    catchUp(slot);
                }
            }
        }
    }

    /** Lets a body that has just been ticked rest, if it is still and its ticks are sliced as the logged ones are. */
    void restIfStill(Body body) {
        double seconds = stillness.secondsOf(body) - EARLY_SECONDS;
        TickLog.Tick tick = log.latest();
        if (seconds > 0
                && body.activity().previousTime() == tick.start()
                && body.activity().updateTime() == tick.end()) {
            rest(body, State.STILL, tick.end() + seconds);
        }
    }

    void restSuspended(Body body) {
        rest(body, area.isAsleep(body) ? State.ASLEEP : State.SUSPENDED, Double.POSITIVE_INFINITY);
    }

    @Override
    public void catchUp(int slot) {
        if (states[slot] != State.STILL) {
            return;
        }
        Body body = roster.inSlot(slot);
        TickLog.Tick tick = body.serial() <= tickedUpTo ? log.latest() : log.previous();
        int first = nextSubsteps[slot];
        nextSubsteps[slot] = tick.substepsSoFar();
        body.activity().skipTo(tick.start(), tick.end());
        if (body.activity().isActive()) {
            replay(body, first, tick.substepsSoFar());
        }
    }

    @Override
    public void wake(int slot) {
        catchUp(slot);
        wakeTimes[slot] = AWAKE;
    }

    private void rest(Body body, State state, double until) {
        int slot = body.slot();
        wakeTimes[slot] = until;
        nextSubsteps[slot] = log.latest().substepsSoFar();
        cells[slot] = body.position().cell();
        states[slot] = state;
        body.restIn(this);
    }

    private void replay(Body body, int first, int end) {
        Requests requests = body.interpreter().requests();
        Watch watch = body.watchIfAny();
        noOffset.setIdentity();
        for (int substep = first; substep != end; substep++) {
            requests.advanceStill(log.length(substep), noOffset);
            if (watch != null) {
                watch.takePoll(log.end(substep));
            }
        }
    }

    private void wakeWhereSleepHasChanged() {
        for (int slot = 0; slot < wakeTimes.length; slot++) {
            if (wakeTimes[slot] != AWAKE && area.isAsleep(cells[slot]) != (states[slot] == State.ASLEEP)) {
                roster.inSlot(slot).wake();
            }
        }
    }

    private void makeRoom(int slots) {
        if (slots > wakeTimes.length) {
            int length = slots + slots / 4;
            wakeTimes = Arrays.copyOf(wakeTimes, length);
            nextSubsteps = Arrays.copyOf(nextSubsteps, length);
            cells = Arrays.copyOf(cells, length);
            states = Arrays.copyOf(states, length);
        }
    }

    private enum State {
        STILL,
        ASLEEP,
        SUSPENDED
    }
}

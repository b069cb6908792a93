package ac.motion.moveto;

import ac.motion.api.state.SavedValues;
import ac.motion.api.state.StateHash;

/** Whether a walk is getting anywhere, both lately and since it began. Retail: {@code CheckProgressMade}. */
final class Progress {
    private static final double INTERVAL_SECONDS = 1;
    private static final double LEAST_METRES_PER_SECOND = 0.25;

    private float firstDistance;
    private double firstTime;
    private float recentDistance;
    private double recentTime;
    private boolean stalled;
    private double stalledSince;

    void restart(float distance, double now) {
        firstDistance = distance;
        firstTime = now;
        recentDistance = distance;
        recentTime = now;
        stalled = false;
    }

    boolean check(float distance, double now, boolean movingAway) {
        boolean passes = true;
        if (now - recentTime > INTERVAL_SECONDS) {
            passes = isEnough(recentDistance - distance, now - recentTime, movingAway);
            if (passes) {
                recentDistance = distance;
                recentTime = now;
                passes = isEnough(firstDistance - distance, now - firstTime, movingAway);
            }
        }
        if (!passes && !stalled) {
            stalledSince = now;
        }
        stalled = !passes;
        return passes;
    }

    double stalledSeconds(double now) {
        return stalled ? now - stalledSince : 0;
    }

    void exchange(SavedValues values, double now) {
        firstDistance = values.exchange("firstDistance", firstDistance);
        firstTime = values.exchangeTime("firstTime", firstTime, now);
        recentDistance = values.exchange("recentDistance", recentDistance);
        recentTime = values.exchangeTime("recentTime", recentTime, now);
        stalled = values.exchange("stalled", stalled);
        stalledSince = values.exchangeTime("stalledSince", stalledSince, now);
    }

    void set(Progress other) {
        firstDistance = other.firstDistance;
        firstTime = other.firstTime;
        recentDistance = other.recentDistance;
        recentTime = other.recentTime;
        stalled = other.stalled;
        stalledSince = other.stalledSince;
    }

    void hash(StateHash hash) {
        hash.add(firstDistance).add(firstTime).add(recentDistance).add(recentTime);
        hash.add(stalled).add(stalled ? stalledSince : 0);
    }

    private static boolean isEnough(float metresNearer, double seconds, boolean movingAway) {
        return (movingAway ? -metresNearer : metresNearer) / seconds >= LEAST_METRES_PER_SECOND;
    }
}

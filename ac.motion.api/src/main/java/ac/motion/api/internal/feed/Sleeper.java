package ac.motion.api.internal.feed;

import ac.motion.api.event.Sleep;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.space.CellId;
import java.util.function.IntPredicate;

/** Has landblocks sleep or wake. It does so by events, so that a recording of the world replays without the views. */
final class Sleeper {
    private final ActiveArea area;
    private final FeedTurn turn;
    private final boolean enabled;

    /** The landblocks to look at, by the high half of their ids. */
    private final SlotList doubtful = new SlotList();

    Sleeper(ActiveArea area, FeedTurn turn, boolean enabled) {
        this.area = area;
        this.turn = turn;
        this.enabled = enabled;
    }

    void check(int cell) {
        if (enabled) {
            doubtful.add(cell >>> 16);
        }
    }

    void settle(IntPredicate staysAwake) {
        while (doubtful.size() > 0) {
            int landblock = CellId.landblock(doubtful.get(0) << 16);
            boolean sleeps = !staysAwake.test(landblock);
            doubtful.removeAt(0);
            if (sleeps != area.isAsleep(landblock)) {
                turn.apply(Sleep.of(landblock, sleeps));
            }
        }
    }

    void wakeAll() {
        area.sleepingLandblocks().forEach(this::check);
        settle(landblock -> true);
    }
}

package ac.motion.api.internal.step;

import ac.motion.api.entity.RemovalReason;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.sight.Area;
import ac.motion.api.internal.sight.Areas;
import ac.motion.api.space.CellId;
import org.jspecify.annotations.Nullable;

/** Removes bodies that have long been out of the viewer's sight, because servers do not always delete them. */
public final class OutOfView {
    private static final double SECONDS = 25;

    private final Roster roster;
    private final Clock clock;
    private final LifeCycle lifeCycle;

    /** Is null if walls hide nothing. */
    private final @Nullable Areas areas;

    public OutOfView(Roster roster, Clock clock, LifeCycle lifeCycle, @Nullable Areas areas) {
        this.areas = areas;
        this.roster = roster;
        this.clock = clock;
        this.lifeCycle = lifeCycle;
    }

    void drop(@Nullable Body viewer) {
        int here = viewer == null ? CellId.NOWHERE : viewer.position().cell();
        for (int i = roster.size() - 1; i >= 0; i--) {
            Body body = roster.get(i);
            int there = body.position().cell();
            if (here == CellId.NOWHERE || there == CellId.NOWHERE || sees(here, there)) {
                body.activity().setLastInView(clock.now());
            } else if (clock.now() - body.activity().lastInView() > SECONDS && body.holder() == null) {
                removeWithWhatItHolds(body);
                i = Math.min(i, roster.size());
            }
        }
    }

    private boolean sees(int here, int there) {
        return Area.areNeighbours(here, there)
                && (areas == null || areas.of(here).sees(areas.of(there)));
    }

    private void removeWithWhatItHolds(Body body) {
        body.held().forEach(this::removeWithWhatItHolds);
        lifeCycle.remove(body, RemovalReason.OUT_OF_VIEW);
    }
}

package ac.motion.api.internal.route;

import ac.motion.api.entity.Counter;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.internal.step.Ties;
import ac.motion.api.space.Position;

/** Places a body that has teleported, or that was in no cell. */
public final class Teleports {
    private final Ties ties;
    private final Relocation relocation;
    private final PortalSpace portalSpace;
    private final Clock clock;
    private final Notices notices;
    private final Tally tally;

    public Teleports(
            Ties ties, Relocation relocation, PortalSpace portalSpace, Clock clock, Notices notices, Tally tally) {
        this.ties = ties;
        this.relocation = relocation;
        this.portalSpace = portalSpace;
        this.clock = clock;
        this.notices = notices;
        this.tally = tally;
    }

    /** Tells whether there was room. Listeners hear of it only if it is to be announced. */
    boolean teleport(Body body, Position to, boolean announce) {
        ties.cutForTeleport(body);
        boolean placed = relocation.place(body, to);
        restartPrediction(body);
        Policies.of(body).afterTeleport(body, to);
        if (announce) {
            tally.count(Counter.TELEPORTS);
            notices.teleported(body.entity());
            portalSpace.arrive(body);
        }
        return placed;
    }

    /** Forgets the velocity that has been seen so far, if the profile predicts from it. */
    void restartPrediction(Body body) {
        if (Policies.of(body).reckonsVelocity()) {
            body.restartReckoning(clock.now());
        }
    }
}

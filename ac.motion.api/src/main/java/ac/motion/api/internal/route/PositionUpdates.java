package ac.motion.api.internal.route;

import ac.motion.api.entity.Outcome;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.StampSet;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.control.Policy;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.step.Holding;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import org.joml.Vector3fc;

/** Applies a server's positions to an entity that exists. */
public final class PositionUpdates {
    private final Teleports teleports;
    private final Relocation relocation;
    private final Holding holding;
    private final Contributors contributors;
    private final Flight flight;
    private final Notices notices;
    private final Tally tally;
    private final Pose forced = new Pose();

    public PositionUpdates(
            Teleports teleports,
            Relocation relocation,
            Holding holding,
            Contributors contributors,
            Flight flight,
            Notices notices,
            Tally tally) {
        this.teleports = teleports;
        this.relocation = relocation;
        this.holding = holding;
        this.contributors = contributors;
        this.flight = flight;
        this.notices = notices;
        this.tally = tally;
    }

    /** Retail: {@code HandleReceivedPosition}. */
    Outcome apply(Body body, PositionUpdate update) {
        Policy policy = Policies.of(body);
        StampSet stored = body.stamps();
        Stamps stamps = update.stamps();
        boolean isForced = (!policy.followsUpdates() || policy.hasOwnClient())
                && stored.isNewer(stamps, Stamp.FORCE_POSITION)
                && stored.advance(stamps, Stamp.FORCE_POSITION);
        if (stored.isOlder(stamps, Stamp.TELEPORT) || (!isForced && !stored.advance(stamps, Stamp.POSITION))) {
            return Outcome.STALE;
        }
        if (isForced) {
            stored.store(stamps, Stamp.POSITION);
            forced.set(update.position()).setHeading(body.position().heading());
            relocation.place(body, forced);
            policy.afterForcedPosition(body);
            return Outcome.APPLIED;
        }
        boolean isTeleport = stored.isNewer(stamps, Stamp.TELEPORT);
        stored.store(stamps, Stamp.TELEPORT);
        body.attributes().setPlacement(update.placement());
        if (isTeleport || !body.isPlaced()) {
            return placeAnew(body, update, isTeleport);
        }
        float error = body.position().distanceTo(update.position());
        relocation.noteServerPosition(body, update);
        if (!policy.followsUpdates()) {
            contributors.renewLeash(body, update.position());
        } else if (update.grounded()) {
            correct(body, update.position(), error);
        } else {
            correctFlight(body, update);
        }
        return Outcome.APPLIED;
    }

    private Outcome placeAnew(Body body, PositionUpdate update, boolean isTeleport) {
        boolean placed = teleports.teleport(body, update.position(), isTeleport);
        if (isTeleport) {
            Policies.of(body).afterServerTeleport(body, update);
        }
        if (body.holder() != null) {
            holding.putAway(body);
        }
        return placed ? Outcome.APPLIED : Outcome.NO_ROOM;
    }

    private void correct(Body body, Position position, float error) {
        boolean near = !body.activity().isFarFromViewer();
        if (near) {
            tally.correction(error);
            notices.corrected(body.entity(), error);
        }
        if (!near || Policies.of(body).snapsToPositions() || !contributors.interpolateTo(body, position)) {
            contributors.stopInterpolating(body);
            relocation.place(body, position);
        }
        contributors.renewLeash(body, body.position());
    }

    private void correctFlight(Body body, PositionUpdate update) {
        Vector3fc velocity = update.velocity();
        if (velocity != null && Policies.of(body).takesAirborneVelocity() && flight.redirect(body, velocity)) {
            contributors.movementChanged(body);
        }
        contributors.airborneAt(body, update);
    }
}

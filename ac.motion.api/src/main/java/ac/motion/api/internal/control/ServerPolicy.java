package ac.motion.api.internal.control;

import ac.motion.api.body.Controller;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.profile.Correction;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.Objects;

/** For a body that server messages move, as they do everybody else on a client. */
final class ServerPolicy extends Policy {
    /** A body that a placement leaves further than this from its position has been nudged aside, in metres. */
    private static final float NUDGED = 0.05f;

    private final Contributors contributors;
    private final Flight flight;

    ServerPolicy(Profile profile, Contributors contributors, Flight flight) {
        super(Controller.SERVER, profile.locomotion(), profile);
        this.contributors = contributors;
        this.flight = flight;
    }

    @Override
    public float leashGrace() {
        return profile().leashGrace();
    }

    /** A travelling player's own client hops, which changes where it goes. To keep to that path, the body must too. */
    @Override
    public boolean hopsOnLanding(boolean travelling) {
        return travelling || profile().hopsOnLanding();
    }

    @Override
    public boolean isPlacedByHost() {
        return false;
    }

    /** No message tells a client whom a missile is aimed at, so retail's would stop in any bystander. */
    @Override
    public boolean leavesHitsToServer() {
        return !profile().keepsRetailFaults();
    }

    @Override
    public boolean usesSkills() {
        return false;
    }

    @Override
    public void afterTeleport(Body body, Position to) {
        contributors.renewLeash(body, body.position());
    }

    /**
     * Where the velocity of a jump is kept, it must not outlast the jump. A body that was nudged aside goes on to its
     * place, since what was in its way may only be out of place here.
     */
    @Override
    public void afterServerTeleport(Body body, PositionUpdate update) {
        if (keepsLaunchVelocity()) {
            flight.setVectors(body, Objects.requireNonNullElse(update.velocity(), Require.ZERO), body.ballisticOmega());
        }
        boolean nudged = body.isPlaced() && body.position().distanceTo(update.position()) > NUDGED;
        if (nudged && update.grounded() && profile().correction() == Correction.CARRIED_TARGET) {
            contributors.interpolateTo(body, update.position());
        }
    }
}

package ac.motion.api.internal.control;

import ac.motion.api.body.Controller;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.player.Keyboard;
import ac.motion.api.internal.player.Reporter;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;

/** For a player at this host. The server only corrects it by force or by a teleport. */
final class KeysPolicy extends Policy {
    private final Keyboard keyboard;
    private final Reporter reporter;
    private final Contributors contributors;
    private final Flight flight;

    KeysPolicy(Profile profile, Keyboard keyboard, Reporter reporter, Contributors contributors, Flight flight) {
        super(Controller.KEYS, profile);
        this.keyboard = keyboard;
        this.reporter = reporter;
        this.contributors = contributors;
        this.flight = flight;
    }

    @Override
    public boolean isPlacedByHost() {
        return false;
    }

    @Override
    public boolean playsKeys() {
        return true;
    }

    @Override
    public boolean hasLocalKeys() {
        return true;
    }

    @Override
    public boolean followsUpdates() {
        return false;
    }

    /** An autonomous movement is only the echo of the player's own keys. Any other takes control from them. */
    @Override
    public boolean admitMovement(Body body, MovementUpdate update) {
        if (!update.autonomous()) {
            keyboard.loseControl(body);
            reporter.takenOver(body, update);
        }
        return !update.autonomous();
    }

    @Override
    public void afterForcedPosition(Body body) {
        reporter.sendPosition(body);
    }

    @Override
    public void afterTeleport(Body body, Position to) {
        keyboard.teleported(body);
        contributors.renewLeash(body, to);
        flight.setVectors(body, Require.ZERO, body.ballisticOmega());
    }

    /** A teleport's leash waits for a server's next position, and there may be no server. */
    @Override
    public void afterHostPlacement(Body body) {
        contributors.unconstrain(body);
    }
}

package ac.motion.api.internal.control;

import ac.motion.api.body.Controller;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.profile.Profile;

/** For a player on an emulator, whom its own client's reports move. */
final class ReportsPolicy extends Policy {
    ReportsPolicy(Profile profile) {
        super(Controller.REPORTS, profile);
    }

    @Override
    public boolean keepsLaunchVelocity() {
        return true;
    }

    @Override
    public boolean playsKeys() {
        return true;
    }

    @Override
    public boolean hasOwnClient() {
        return true;
    }

    /** A movement of the host's takes control from the client, which learns of that by the stamp. */
    @Override
    public boolean admitMovement(Body body, MovementUpdate update) {
        if (!update.autonomous() && !update.stamps().has(Stamp.SERVER_CONTROL)) {
            body.stamps().increment(Stamp.SERVER_CONTROL);
        }
        return true;
    }
}

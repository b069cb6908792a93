package ac.motion.api.internal.control;

import ac.motion.api.body.Controller;
import ac.motion.api.profile.Profile;

/** For a body that the host's orders move, such as a monster on an emulator. */
final class HostPolicy extends Policy {
    HostPolicy(Profile profile) {
        super(Controller.HOST, profile);
    }
}

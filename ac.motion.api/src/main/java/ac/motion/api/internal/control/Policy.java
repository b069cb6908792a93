package ac.motion.api.internal.control;

import ac.motion.api.body.Controller;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.MoveRules;
import ac.motion.api.profile.Correction;
import ac.motion.api.profile.Locomotion;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;

/**
 * All that depends on who moves a body. The answers here are those for a body that this host moves, and each subclass
 * overrides what differs for its controller.
 */
public abstract class Policy implements MoveRules {
    private final Controller controller;
    private final Locomotion locomotion;
    private final Profile profile;

    Policy(Controller controller, Locomotion locomotion, Profile profile) {
        this.controller = controller;
        this.locomotion = locomotion;
        this.profile = profile;
    }

    /** A body that this host moves always uses its animation. */
    Policy(Controller controller, Profile profile) {
        this(
                controller,
                profile.locomotion() == Locomotion.ANIMATION ? Locomotion.ANIMATION : Locomotion.ANIMATION_OR_STATE,
                profile);
    }

    final Profile profile() {
        return profile;
    }

    @Override
    public final Controller controller() {
        return controller;
    }

    @Override
    public final Locomotion locomotion() {
        return locomotion;
    }

    @Override
    public final float maxPredictSeconds() {
        return profile.maxPredictSeconds();
    }

    @Override
    public final boolean takesOffAtOnce() {
        return profile.keepsJumps();
    }

    @Override
    public final boolean hangsOnSteepFaces() {
        return profile.keepsRetailFaults();
    }

    @Override
    public final boolean capsRunSkill() {
        return profile.capsRunSkill();
    }

    @Override
    public final boolean stacksRepeatedKeys() {
        return profile.keepsRetailFaults();
    }

    @Override
    public boolean leavesHitsToServer() {
        return false;
    }

    @Override
    public float leashGrace() {
        return 0;
    }

    @Override
    public boolean keepsLaunchVelocity() {
        return profile.keepsJumps();
    }

    @Override
    public boolean hopsOnLanding(boolean travelling) {
        return profile.hopsOnLanding();
    }

    @Override
    public boolean isPlacedByHost() {
        return true;
    }

    @Override
    public boolean usesSkills() {
        return true;
    }

    @Override
    public boolean playsKeys() {
        return false;
    }

    @Override
    public boolean hasLocalKeys() {
        return false;
    }

    /** Whether a client of its own moves it, and reports where to. */
    public boolean hasOwnClient() {
        return false;
    }

    /** Whether it keeps track of the velocity that its server positions show. */
    public final boolean reckonsVelocity() {
        return profile.locomotion() == Locomotion.PREDICTED_VELOCITY;
    }

    /** Whether a grounded position places it at once, even near the viewer. */
    public final boolean snapsToPositions() {
        return profile.correction() == Correction.SNAP;
    }

    /** Whether the velocity that comes with an airborne position replaces its own. */
    public final boolean takesAirborneVelocity() {
        return profile.keepsJumps();
    }

    /** Whether a standing long jump counts in the message that begins it. Retail heeds it only from the next one on. */
    public final boolean heedsLongJumpAtOnce() {
        return !profile.keepsRetailFaults();
    }

    /** Whether a server's ordinary positions and vectors move it. If not, only a forced position or a teleport does. */
    public boolean followsUpdates() {
        return true;
    }

    /** Hears of a movement update that has passed its stamps, and tells whether the body is to take it. */
    public boolean admitMovement(Body body, MovementUpdate update) {
        return true;
    }

    /** Follows a position that the server has forced on it. */
    public void afterForcedPosition(Body body) {}

    /** Follows every placement that has cut the body's ties. */
    public void afterTeleport(Body body, Position to) {}

    /** Follows {@link #afterTeleport} if a position with a newer teleport stamp was the cause. */
    public void afterServerTeleport(Body body, PositionUpdate update) {}

    /** Follows {@link #afterTeleport} if the host has placed the body. */
    public void afterHostPlacement(Body body) {}
}

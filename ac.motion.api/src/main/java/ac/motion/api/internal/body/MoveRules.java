package ac.motion.api.internal.body;

import ac.motion.api.body.Controller;
import ac.motion.api.profile.Locomotion;

/** What the profile and a body's controller decide about the way that it moves. */
public interface MoveRules {
    Controller controller();

    /** What moves it between updates. */
    Locomotion locomotion();

    /** How far ahead its velocity may be predicted, in seconds. */
    float maxPredictSeconds();

    /** For how many seconds of travel a renewed leash does not slow it. */
    float leashGrace();

    /** Whether a vector update that lifts it counts as leaving the ground at once, and not at the next commit. */
    boolean takesOffAtOnce();

    /** Whether it leaves the ground with the velocity of a vector update, and not with that of its gait. */
    boolean keepsLaunchVelocity();

    /** Whether it bounces a little when it lands, if it is a creature. */
    boolean hopsOnLanding(boolean travelling);

    /** Whether it can hang on a steep face, as in retail. */
    boolean hangsOnSteepFaces();

    /** Whether this host chooses where it is created. If not, a server has found room for it already. */
    boolean isPlacedByHost();

    /** Whether its run rate follows from its skills, and not from the speeds that a server sends. */
    boolean usesSkills();

    /** Whether a Run skill over 800 counts as 800. */
    boolean capsRunSkill();

    /** Whether a key that is pressed twice must be released twice, as in retail. */
    boolean stacksRepeatedKeys();

    /**
     * Whether, as a missile, it passes through creatures until its server says that it has hit one.
     * A creature likewise passes out of another remote that it has been put inside.
     */
    boolean leavesHitsToServer();

    /** Whether a player's keys move it, at this host or at a client. */
    boolean playsKeys();

    /** Whether those keys are at this host. */
    boolean hasLocalKeys();
}

package ac.motion.api.command;

/** How a motion, a jump or an order turned out. More results may be added. */
public enum MotionResult {
    /** It was done. */
    SUCCESS(0x00),
    /** It needs walkable ground. */
    NOT_ON_GROUND(0x24),
    /** Another movement took over. */
    INTERRUPTED(0x36),
    /** The target left the world or teleported. */
    TARGET_GONE(0x37),
    /** The target was never found. */
    NO_SUCH_TARGET(0x38),
    /** The entity itself was teleported. */
    TELEPORTED(0x3C),
    /** The order's fail distance was exceeded. */
    WENT_TOO_FAR(0x3D),
    /** Crouching needs the peaceful stance. */
    CANNOT_CROUCH_IN_COMBAT(0x3F),
    /** Sitting needs the peaceful stance. */
    CANNOT_SIT_IN_COMBAT(0x40),
    /** Lying down needs the peaceful stance. */
    CANNOT_LIE_DOWN_IN_COMBAT(0x41),
    /** A chat emote needs the peaceful stance. */
    CANNOT_EMOTE_IN_COMBAT(0x42),
    /** The motion table has nothing for this command. */
    NOT_IN_TABLE(0x43),
    /** Six actions are waiting already. */
    TOO_MANY_ACTIONS(0x45),
    /** Any other failure, such as an order that is not finite or a jump at the end of the leash. */
    FAILED(0x47),
    /** The present motion forbids jumping. */
    CANNOT_JUMP_NOW(0x48),
    /** The burden is 2 or more. */
    TOO_LOADED_TO_JUMP(0x49),
    /**
     * An order to navigate found no way to its goal, or waited too long for one.
     *
     * @since 0.2.0
     */
    NO_WAY(0x39);

    private final int code;

    MotionResult(int code) {
        this.code = code;
    }

    /** The retail client's error code, or 0 for success. */
    public int code() {
        return code;
    }
}

package ac.motion.collision.internal.sweep;

/** What a test is being asked. */
enum Mode {
    /** I am moving here: deflect me if something is in the way. */
    MOVE,
    /** I was lowered: lift me onto whatever I can stand on. */
    PROBE,
    /** Is there room here? */
    FIT,
    /** Do I overlap this thing, which I may pass through? */
    TOUCH,
    /** I am being placed: push me out of walls. */
    UNSTICK,
    /** Is there any floor just below? */
    SUPPORT
}

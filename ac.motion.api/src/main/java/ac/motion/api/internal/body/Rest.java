package ac.motion.api.internal.body;

/** Keeps bodies that are left out of the ticks, by their slots. Each is brought up to date only when that matters. */
public interface Rest {
    /** Lets a body's animation and its times pass through the ticks that it was left out of. It goes on resting. */
    void catchUp(int slot);

    /** Catches a body up, and has it ticked again. */
    void wake(int slot);
}

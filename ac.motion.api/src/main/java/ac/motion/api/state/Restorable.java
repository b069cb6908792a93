package ac.motion.api.state;

/** State that a snapshot can keep. It holds no reference to the context that it is called with. */
public interface Restorable<S> {
    /** A copy that shares nothing mutable with this one, and behaves exactly as this one would from here on. */
    S copy();

    /** Adds every value that can affect what happens later, in a fixed order. */
    void hash(StateHash hash);
}

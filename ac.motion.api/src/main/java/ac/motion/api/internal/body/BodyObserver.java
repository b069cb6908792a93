package ac.motion.api.internal.body;

/** Follows one body, so that nobody need search the world for what has changed. It must not change the body. */
public interface BodyObserver {
    /** Something other than its own tick is changing the body, which may be half done. */
    void changed();

    /** The body's tick is over, and may have changed it. */
    void ticked();
}

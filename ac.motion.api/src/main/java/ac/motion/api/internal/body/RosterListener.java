package ac.motion.api.internal.body;

/** Keeps something of its own, such as an index, in step with the bodies. It must not change them. */
public interface RosterListener {
    /** A body has joined the roster, or has been moved by a commit or a placement. It need not be placed. */
    void moved(Body body);

    /** A body is leaving the roster, and its slot will be given out again. A restore removes and adds every body. */
    void removed(Body body);
}

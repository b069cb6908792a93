package ac.motion.api.spi;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.Setup;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.SavedValues;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * One entity's place in its motion table, and the animations that it is playing. Each successful start or stop queues
 * one request, and requests finish in order. Retail: {@code MotionTableManager} and {@code CSequence}.
 */
public interface Playback extends Restorable<Playback> {
    /** Starts a command, or returns false and changes nothing if the table lacks it. */
    boolean start(MotionCommand command, float speed);

    /** Stops a substate or a modifier, or returns false and changes nothing if it is not playing. */
    boolean stop(MotionCommand command);

    /** Stops every modifier and the substate. It always queues a request. */
    void stopAll();

    /**
     * Plays {@code dt} seconds, adds their move and turn to an offset that starts as the identity, and collects the
     * hooks.
     */
    void advance(float dt, Frame offset);

    /**
     * For how many seconds at least, if no request comes, {@link #advance} will leave the offset as it is, collect no hook
     * and change nothing that can be read here but the frame and the parts' frames. Meanwhile the world may put those calls
     * off until somebody looks, which makes a body at rest almost free. The default of 0 puts none off.
     *
     * @since 0.2.0
     */
    default float stillSeconds() {
        return 0;
    }

    /** Delivers the collected hooks, and the requests that they finish, in order. */
    void runHooks(PlaybackListener listener);

    /** Finishes the oldest requests for as long as they have nothing left to play. */
    void finishIdleRequests(PlaybackListener listener);

    /** Finishes every request as not played, after dropping the transitions that are waiting if asked to. */
    void abandonRequests(boolean dropLinks, PlaybackListener listener);

    /** The table's present stance. */
    MotionCommand style();

    /** The table's present substate. */
    MotionCommand substate();

    /** The id of the animation now playing, or 0. */
    int animation();

    /** Its fractional frame number. */
    double frame();

    /** Its rate in frames a second; negative is backward. */
    float frameRate();

    /** Whether the cycle or a modifier displaces the body along its own Y. */
    boolean movesForward();

    /** Whether the cycle or a modifier displaces the body along its own X, or the cycle forbids sidestepping. */
    boolean movesSideways();

    /** Whether the cycle or a modifier turns the body, or the cycle forbids turning. */
    boolean turns();

    /**
     * The velocity that the motion data gives, speed included, in the body's own axes. Root motion is not part of it.
     */
    Vector3f velocity(Vector3f dest);

    /**
     * The mean velocity over the looping motion, in the body's own axes: {@link #velocity} and the root motion together.
     *
     * @since 0.2.0
     */
    default Vector3f cycleVelocity(Vector3f dest) {
        return velocity(dest);
    }

    /** Copies a part's frame from the animation now playing, or returns false if that has none for it. */
    boolean partFrame(int part, Frame dest);

    /**
     * As {@link #partFrame}, for drawing: the pose of so many seconds before the end of the last {@link #advance},
     * blended between frames and animations. It is asked only for the last tick, and may change nothing that is hashed.
     *
     * @since 0.2.0
     */
    default boolean blendedPartFrame(int part, double secondsAgo, Frame dest) {
        return partFrame(part, dest);
    }

    /**
     * The body that the table brings with it, or null if its animations pose the entity's own setup. Only {@link
     * #blendedPartFrame} poses such a body.
     *
     * @since 0.2.0
     */
    default @Nullable Setup figure() {
        return null;
    }

    /**
     * The frames of the animation now playing, or null if they are not known.
     *
     * @since 0.2.0
     */
    default @Nullable Animation playing() {
        return null;
    }

    /**
     * Adds to an offset the move and turn that are still to come before the cycle starts. Nothing is played.
     *
     * @since 0.2.0
     */
    default void previewLinks(Frame offset) {}

    /**
     * Notes its frame, its waiting transitions and its requests, for a save. Nothing changes.
     *
     * @since 0.2.0
     */
    default void save(SavedValues values) {}

    /**
     * Takes those in place of its own, having been put in the saved stance and substate, and tells whether it did. If
     * not, it must change nothing, and the entity goes on from the start of its cycle.
     *
     * @since 0.2.0
     */
    default boolean resume(SavedValues values) {
        return false;
    }
}

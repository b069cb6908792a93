package ac.motion.api.collision;

import ac.motion.api.asset.Setup;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import org.jspecify.annotations.Nullable;

/** A body as others meet it. It stays the same object for as long as it is in a scene, across snapshots too. */
public interface Obstacle extends Mover {
    /** Where it is. The view is live. */
    PositionView position();

    /** The setup whose shapes others collide with, or null if it is no obstacle. */
    @Nullable
    Setup setup();

    /** A part's frame in the body's own axes, before scaling: from the playing animation, else the still pose. */
    Frame partFrame(int part, Frame dest);
}

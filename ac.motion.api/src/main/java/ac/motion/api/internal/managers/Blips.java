package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Body;
import ac.motion.api.space.PositionView;

/** Puts a body at a position that its interpolator could not reach. */
public interface Blips {
    /** Tells whether there was room. With {@code throughOthers}, no entity takes any up. */
    boolean blip(Body body, PositionView to, boolean throughOthers, double time);
}

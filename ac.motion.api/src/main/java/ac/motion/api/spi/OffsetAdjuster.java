package ac.motion.api.spi;

import ac.motion.api.space.Frame;
import ac.motion.api.state.Restorable;

/**
 * One contributor's state for one entity. To get the pipeline's requests as well, implement {@link Interpolator},
 * {@link Sticker} or {@link Leash}: the first adjuster of each sort gets them. Retail: {@code adjust_offset}.
 */
public interface OffsetAdjuster extends Restorable<OffsetAdjuster> {
    /**
     * Changes this substep's move and turn, which are in the body's own axes and hold all of its locomotion so far. The
     * substep lasts {@code dt} seconds.
     */
    void adjust(AdjustContext body, Frame offset, float dt);

    /** Is called at the end of the substep, after the body has moved. */
    default void endSubstep(AdjustContext body, float dt) {}

    /**
     * Whether it will do nothing until its role gets another request. It is asked after each substep, and if so, the
     * pipeline saves itself the calls until then.
     */
    default boolean isIdle() {
        return false;
    }
}

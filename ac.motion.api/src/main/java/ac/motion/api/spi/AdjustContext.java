package ac.motion.api.spi;

import ac.motion.api.space.PositionView;
import org.jspecify.annotations.Nullable;

/** What an {@link OffsetAdjuster} may know and ask for. */
public interface AdjustContext extends PluginContext {
    /** Asks for a sliding placement, and tells whether there was room. It may not be called from {@code adjust}. */
    boolean blipTo(PositionView position);

    /** The live position of another entity, or null if there is no such entity. */
    @Nullable
    PositionView positionOf(int id);

    /** Whether a {@link Sticker} is holding the body. */
    boolean isStuck();

    /** Interrupts the order that the body is carrying out, if any. */
    void cancelOrder();
}

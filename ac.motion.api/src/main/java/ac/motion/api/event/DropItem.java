package ac.motion.api.event;

import java.util.List;

/**
 * The host puts an item on the floor in front of its holder, and on the holder's side of any wall or door. The item may
 * be in the holder's hands, in a pack or anywhere else.
 *
 * @since 0.2.0
 */
public final class DropItem extends MotionEvent {
    private final int holder;

    private DropItem(int item, int holder) {
        super(item, Stamps.NONE);
        this.holder = holder;
    }

    /** The event. */
    public static DropItem of(int item, int holder) {
        return new DropItem(item, holder);
    }

    /** The entity that drops it. */
    public int holder() {
        return holder;
    }

    @Override
    List<?> values() {
        return List.of(holder);
    }
}

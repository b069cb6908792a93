package ac.motion.api.event;

import java.util.Arrays;
import java.util.List;

/**
 * Puts an entity in another's hands. It carries the parent's instance stamp and the child's position stamp. Retail:
 * ParentEvent.
 */
public final class Attach extends MotionEvent {
    private final int parent;
    private final int slot;
    private final int placement;

    private Attach(int id, Stamps stamps, int parent, int slot, int placement) {
        super(id, stamps);
        this.parent = parent;
        this.slot = slot;
        this.placement = placement;
    }

    /** The event, with no stamps. */
    public static Attach of(int id, int parent, int slot, int placement) {
        return new Attach(id, Stamps.NONE, parent, slot, placement);
    }

    /** The same event, with these stamps. */
    public Attach withStamps(Stamps stamps) {
        return new Attach(id(), stamps, parent, slot, placement);
    }

    /** The holder. */
    public int parent() {
        return parent;
    }

    /** The key of the holding location in the parent's setup. */
    public int slot() {
        return slot;
    }

    /** The key of the child's still pose. */
    public int placement() {
        return placement;
    }

    @Override
    List<?> values() {
        return Arrays.asList(parent, slot, placement);
    }
}

package ac.motion.api.event;

import java.util.List;

/**
 * The local player enters portal space. It carries the teleport stamp; a position brings the destination. Retail:
 * PlayerTeleport.
 */
public final class PortalEntry extends MotionEvent {

    private PortalEntry(Stamps stamps) {
        super(0, stamps);
    }

    /** The event, with no stamps. */
    public static PortalEntry of() {
        return new PortalEntry(Stamps.NONE);
    }

    /** The same event, with these stamps. */
    public PortalEntry withStamps(Stamps stamps) {
        return new PortalEntry(stamps);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}

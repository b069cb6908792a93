package ac.motion.api.event;

import java.util.List;

/**
 * Deletes an entity. With an instance stamp it is a server's message, which the local player ignores. Retail:
 * DeleteObject.
 */
public final class Remove extends MotionEvent {

    private Remove(int id, Stamps stamps) {
        super(id, stamps);
    }

    /** The event, with no stamps. */
    public static Remove of(int id) {
        return new Remove(id, Stamps.NONE);
    }

    /** The same event, with these stamps. */
    public Remove withStamps(Stamps stamps) {
        return new Remove(id(), stamps);
    }

    @Override
    List<?> values() {
        return List.of();
    }
}

package ac.motion.net.internal.message;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;

/** The runs of stamps that messages carry, each in wire order. */
enum StampLayout {
    INSTANCE(Stamp.INSTANCE),
    TELEPORT(Stamp.TELEPORT),
    POSITION(Stamp.INSTANCE, Stamp.POSITION, Stamp.TELEPORT, Stamp.FORCE_POSITION),
    MOVEMENT(Stamp.MOVEMENT, Stamp.SERVER_CONTROL),
    VECTOR(Stamp.INSTANCE, Stamp.VECTOR),
    STATE(Stamp.INSTANCE, Stamp.STATE),
    HOLDING(Stamp.INSTANCE, Stamp.POSITION),
    REPORT(Stamp.INSTANCE, Stamp.SERVER_CONTROL, Stamp.TELEPORT, Stamp.FORCE_POSITION),
    CREATION(
            Stamp.POSITION,
            Stamp.MOVEMENT,
            Stamp.STATE,
            Stamp.VECTOR,
            Stamp.TELEPORT,
            Stamp.SERVER_CONTROL,
            Stamp.FORCE_POSITION,
            Stamp.APPEARANCE,
            Stamp.INSTANCE);

    @SuppressWarnings("ImmutableEnumChecker") // The array is never written, nor handed out.
    private final Stamp[] order;

    StampLayout(Stamp... order) {
        this.order = order;
    }

    Stamps read(WireReader in) {
        return readOnto(Stamps.NONE, in);
    }

    Stamps readOnto(Stamps earlier, WireReader in) {
        Stamps stamps = earlier;
        for (Stamp stamp : order) {
            stamps = stamps.with(stamp, in.u16());
        }
        return stamps;
    }

    /** Writes the event's stamps, and 0 for those that it lacks. */
    void write(WireWriter out, MotionEvent event) {
        for (Stamp stamp : order) {
            out.u16(event.stamps().get(stamp));
        }
    }

    /** The same, for a message that a client drops as stale unless its guard advances. */
    void writeGuarded(WireWriter out, MotionEvent event, Stamp guard) {
        if (!event.stamps().has(guard)) {
            throw new IllegalArgumentException("a client would take this "
                    + event.getClass().getSimpleName() + " for stale: it has no " + guard + " stamp");
        }
        write(out, event);
    }
}

package ac.motion.api.event;

import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * A client tells where its player is. A client's report carries the instance, server-control, teleport and
 * force-position stamps. Retail: AutonomousPosition.
 */
public final class PositionReport extends MotionEvent {
    private final Position position;
    private final boolean grounded;

    private PositionReport(int id, Stamps stamps, Position position, boolean grounded) {
        super(id, stamps);
        this.position = Objects.requireNonNull(position, "position");
        this.grounded = grounded;
    }

    /** The event, with no stamps. */
    public static PositionReport of(int id, Position position, boolean grounded) {
        return new PositionReport(id, Stamps.NONE, position, grounded);
    }

    /** The same event, with these stamps. */
    public PositionReport withStamps(Stamps stamps) {
        return new PositionReport(id(), stamps, position, grounded);
    }

    /** Where the client has it. */
    public Position position() {
        return position;
    }

    /** Whether it stood on walkable ground. */
    public boolean grounded() {
        return grounded;
    }

    @Override
    List<?> values() {
        return Arrays.asList(position, grounded);
    }
}

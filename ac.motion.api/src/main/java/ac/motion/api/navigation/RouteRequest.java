package ac.motion.api.navigation;

import ac.motion.api.collision.Mover;
import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.util.Objects;

/**
 * The question "how does this body get there". It is immutable, though its walker may be a live view.
 *
 * @since 0.2.0
 */
public final class RouteRequest {
    private final Mover walker;
    private final Position from;
    private final Position to;
    private final float reach;
    private final int target;

    private RouteRequest(Mover walker, Position from, Position to, float reach, int target) {
        this.walker = Objects.requireNonNull(walker, "walker");
        this.from = from;
        this.to = to;
        this.reach = reach;
        this.target = target;
    }

    /** Asks for a way between two places, with a reach of half a metre. An entity's walker is {@code entity.mover()}. */
    public static RouteRequest of(Mover walker, PositionView from, PositionView to) {
        return new RouteRequest(walker, Position.copyOf(from), Position.copyOf(to), 0.5f, 0);
    }

    /** The same, with another {@link #reach()}. */
    public RouteRequest withReach(float metres) {
        return new RouteRequest(walker, from, to, Math.max(0, Require.finite("the reach", metres)), target);
    }

    /** The same, with another {@link #target()}. */
    public RouteRequest withTarget(int entity) {
        return new RouteRequest(walker, from, to, reach, entity);
    }

    /** Who is to walk: its shape, steps, state bits and traits. */
    public Mover walker() {
        return walker;
    }

    /** Where it starts. */
    public Position from() {
        return from;
    }

    /** The goal. */
    public Position to() {
        return to;
    }

    /** A walker that is stopped short of the goal has still got there if it is this near, in metres, and can see it. */
    public float reach() {
        return reach;
    }

    /** The id of the entity that stands at the goal, such as a chest, which does not hide the goal; 0 for none. */
    public int target() {
        return target;
    }

    @Override
    public String toString() {
        return "RouteRequest from " + from + " to " + to;
    }
}

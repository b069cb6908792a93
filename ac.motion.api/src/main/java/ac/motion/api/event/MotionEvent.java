package ac.motion.api.event;

import ac.motion.api.space.CellId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that happens to a world. More kinds may be added, so let a chain of type tests end in a default. */
public abstract class MotionEvent {
    private final int id;
    private final Stamps stamps;

    MotionEvent(int id, Stamps stamps) {
        this.id = id;
        this.stamps = Objects.requireNonNull(stamps, "stamps");
    }

    /** The entity that it concerns, or 0 if it concerns none. */
    public final int id() {
        return id;
    }

    /** The stamps that it carries. Where it lacks the one that guards it, it counts as the next in line. */
    public final Stamps stamps() {
        return stamps;
    }

    abstract List<?> values();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof MotionEvent that
                && getClass() == that.getClass()
                && id == that.id
                && stamps.equals(that.stamps)
                && values().equals(that.values());
    }

    @Override
    public final int hashCode() {
        return Objects.hash(id, stamps, values());
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + " " + CellId.format(id) + " " + values() + " " + stamps;
    }
}

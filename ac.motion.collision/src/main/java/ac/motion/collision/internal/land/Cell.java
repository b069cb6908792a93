package ac.motion.collision.internal.land;

import org.jspecify.annotations.Nullable;

/** A place that has geometry, with what is listed in it. */
public abstract sealed class Cell permits LandCell, Room {
    private final int id;
    private final int restriction;
    private final BodyList bodies = new BodyList();
    private Prop @Nullable [] props;

    Cell(int id, int restriction) {
        this.id = id;
        this.restriction = restriction;
    }

    public final int id() {
        return id;
    }

    /** The object that decides who may enter, or 0. */
    public final int restriction() {
        return restriction;
    }

    public final BodyList bodies() {
        return bodies;
    }

    /** The static objects, or null until the cell has been furnished. */
    final Prop @Nullable [] props() {
        return props;
    }

    final void furnish(Prop[] listed) {
        props = listed;
    }
}

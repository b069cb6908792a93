package ac.motion.api.event;

import ac.motion.api.body.Controller;
import java.util.List;
import java.util.Objects;

/** Changes who moves an entity. */
public final class Control extends MotionEvent {
    private final Controller controller;

    private Control(int id, Controller controller) {
        super(id, Stamps.NONE);
        this.controller = Objects.requireNonNull(controller, "controller");
    }

    /** The event. */
    public static Control of(int id, Controller controller) {
        return new Control(id, controller);
    }

    /** Who moves it from now on. */
    public Controller controller() {
        return controller;
    }

    @Override
    List<?> values() {
        return List.of(controller);
    }
}

package ac.motion.api.internal.feed;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.BodyObserver;
import ac.motion.api.internal.sight.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A body that a client has, or that is in a landblock which somebody sees into. Other bodies cost the views nothing. */
final class Subject extends Spot implements BodyObserver, Consumer<MotionEvent> {
    final Body body;

    /** Its small number, by which views keep their sets. It is given out again when the subject is dropped. */
    final int slot;

    /** The views whose clients have it. */
    final List<OpenView> audience = new ArrayList<>();

    /** Its latest absence from the sight of each of those views, if that is recent. */
    final List<Absence> absences = new ArrayList<>();

    /** What its audience has been told, if it has one. */
    @Nullable
    Announced announced;

    /** Where it is listed. A body that is held or out of the world is listed nowhere. */
    @Nullable
    Region region;

    @Nullable
    Area area;

    int indexInRegion;

    /** Its creation, made once for all the views that meet it in one round of changes. */
    @Nullable
    Spawn creation;

    boolean queued;

    /** The time of the latest position for which a reminder has been set. */
    double remindedOf = Double.NaN;

    private final List<Subject> queue;

    Subject(Body body, int slot, List<Subject> queue) {
        this.body = body;
        this.slot = slot;
        this.queue = queue;
    }

    static @Nullable Subject of(@Nullable Body body) {
        return body != null && body.observer() instanceof Subject subject ? subject : null;
    }

    @Override
    public void changed() {
        if (!queued) {
            queued = true;
            queue.add(this);
        }
    }

    /** The body is still in the processor's cache, so this is the cheapest moment to see that it has no news. */
    @Override
    public void ticked() {
        if (queued) {
            return;
        }
        if (region != null && moveTo(body.position())) {
            region.moves++;
        }
        if ((region != null && hasStrayed()) || hasLeftArea() || (announced != null && announced.needsUpdate())) {
            changed();
        }
    }

    /** Tells its audience. */
    @Override
    public void accept(MotionEvent event) {
        for (int i = 0; i < audience.size(); i++) {
            audience.get(i).send(event);
        }
    }

    /** The id of the area that it should be listed in, or 0. */
    int presentArea() {
        return body.isPlaced() ? Area.idOf(body.position().cell()) : 0;
    }

    boolean hasLeftArea() {
        return presentArea() != (area == null ? 0 : area.id());
    }

    @Nullable
    Absence absenceFrom(OpenView view) {
        for (int i = 0; i < absences.size(); i++) {
            if (absences.get(i).view.equals(view)) {
                return absences.get(i);
            }
        }
        return null;
    }
}

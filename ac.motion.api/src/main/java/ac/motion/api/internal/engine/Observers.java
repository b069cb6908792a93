package ac.motion.api.internal.engine;

import ac.motion.api.entity.InputObserver;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.notice.Notices;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows input to every observer, and keeps one that throws from costing the world an event or a frame. */
public final class Observers implements InputObserver {
    private static final String NAME = "An input observer";

    private final Notices notices;
    private List<InputObserver> observers = List.of();

    Observers(Notices notices) {
        this.notices = notices;
    }

    public void add(InputObserver observer) {
        observers = Stream.concat(observers.stream(), Stream.of(Objects.requireNonNull(observer, "observer")))
                .toList();
    }

    public void remove(InputObserver observer) {
        observers = observers.stream().filter(other -> !other.equals(observer)).toList();
    }

    @Override
    public void applying(double time, MotionEvent event) {
        tell(
                (observer, at, to, applied, none) -> observer.applying(at, Objects.requireNonNull(applied)),
                time,
                time,
                event,
                null);
    }

    @Override
    public void applied(MotionEvent event, Outcome outcome) {
        tell(
                (observer, from, to, applied, result) ->
                        observer.applied(Objects.requireNonNull(applied), Objects.requireNonNull(result)),
                0,
                0,
                event,
                outcome);
    }

    @Override
    public void advancing(double start, double end) {
        tell((observer, from, to, event, outcome) -> observer.advancing(from, to), start, end, null, null);
    }

    @Override
    public void restored(double time) {
        tell((observer, from, to, event, outcome) -> observer.restored(to), time, time, null, null);
    }

    private void tell(Call call, double from, double to, @Nullable MotionEvent event, @Nullable Outcome outcome) {
        List<InputObserver> audience = observers;
        for (int i = 0; i < audience.size(); i++) {
            try {
                call.make(audience.get(i), from, to, event, outcome);
            } catch (RuntimeException e) {
                notices.callbackFailed(NAME, e);
            }
        }
    }

    private interface Call {
        void make(
                InputObserver observer, double from, double to, @Nullable MotionEvent event, @Nullable Outcome outcome);
    }
}

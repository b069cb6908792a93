package ac.motion.log.internal;

import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Clear;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Control;
import ac.motion.api.event.DropItem;
import ac.motion.api.event.ForcePosition;
import ac.motion.api.event.HostPause;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Observe;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.Resume;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.event.Unstick;
import ac.motion.api.event.Viewer;
import java.util.List;

/** The lines for what a host orders. */
final class HostEvents {

    private HostEvents() {}

    static List<EventType<?>> types() {
        return List.of(
                EventType.ofEntity(
                        "stick",
                        Stick.class,
                        (id, in) -> Stick.of(id, in.get("target").bits()),
                        (stick, out) -> out.bits("target", stick.target())),
                EventType.ofEntity("unstick", Unstick.class, HostEvents::readUnstick),
                EventType.ofEntity("constrain", Constrain.class, HostEvents::readConstrain, HostEvents::write),
                EventType.ofEntity("unconstrain", Unconstrain.class, HostEvents::readUnconstrain),
                EventType.ofEntity("place", Place.class, HostEvents::readPlace, HostEvents::write),
                EventType.ofEntity("perform", Perform.class, HostEvents::readPerform, HostEvents::write),
                EventType.ofEntity(
                        "launch",
                        Launch.class,
                        (id, in) -> Launch.of(
                                        id,
                                        in.get("target").bits(),
                                        in.get("speed").real())
                                .from(in.get("shooter", Value::bits, 0)),
                        HostEvents::write),
                EventType.ofEntity(
                        "drop",
                        DropItem.class,
                        (id, in) -> DropItem.of(id, in.get("holder").bits()),
                        (drop, out) -> out.bits("holder", drop.holder())),
                EventType.ofEntity(
                        "control",
                        Control.class,
                        (id, in) -> Control.of(id, in.get("controller").constant(Controller.class)),
                        (control, out) -> out.constant("controller", control.controller())),
                EventType.ofEntity("force", ForcePosition.class, (id, in) -> ForcePosition.of(id)),
                EventType.ofEntity("resume", Resume.class, ResumeFormat::read, ResumeFormat::write),
                EventType.ofEntity("viewer", Viewer.class, (id, in) -> Viewer.of(id)),
                EventType.ofWorld(
                        "sleep",
                        Sleep.class,
                        in -> Sleep.of(in.get("cell").bits(), in.get("asleep", Value::flag, true)),
                        HostEvents::write),
                EventType.ofWorld(
                        "pause",
                        HostPause.class,
                        in -> HostPause.of(in.get("seconds").real()),
                        (pause, out) -> out.real("seconds", pause.seconds())),
                EventType.ofWorld("observe", Observe.class, in -> Observe.of()),
                EventType.ofWorld("clear", Clear.class, in -> Clear.of()));
    }

    /** A release may repeat the fields of what it releases. They are checked, and change nothing. */
    private static Unstick readUnstick(int id, Fields in) {
        in.get("target", Value::bits, 0);
        return Unstick.of(id);
    }

    private static Unconstrain readUnconstrain(int id, Fields in) {
        PositionFormat.readIfPresent(in);
        in.get("start", Value::real, 0f);
        in.get("max", Value::real, 0f);
        return Unconstrain.of(id);
    }

    private static Constrain readConstrain(int id, Fields in) {
        return Constrain.of(
                id,
                PositionFormat.read(in),
                in.get("start").real(),
                in.get("max").real());
    }

    private static Place readPlace(int id, Fields in) {
        Place.Builder place = Place.builder(id, PositionFormat.read(in));
        in.read("slide", Value::flag, place::slide);
        in.read("scatterAttempts", Value::integer, place::scatterAttempts);
        in.read("scatterRange", Value::real, place::scatterRange);
        in.read("seed", seed -> seed.whole(Long.MIN_VALUE, Long.MAX_VALUE), place::seed);
        return place.build();
    }

    private static Perform readPerform(int id, Fields in) {
        Perform.Builder perform = Perform.builder(id, in.get("kind").constant(Perform.Kind.class));
        in.read("command", Value::command, perform::command);
        in.read("speed", Value::real, perform::speed);
        return perform.build();
    }

    private static void write(Constrain constrain, LineBuilder out) {
        PositionFormat.write(constrain.anchor(), out);
        out.real("start", constrain.start());
        out.real("max", constrain.max());
    }

    private static void write(Place place, LineBuilder out) {
        PositionFormat.write(place.position(), out);
        out.flag("slide", place.slide(), true);
        out.whole("scatterAttempts", place.scatterAttempts(), 0);
        out.real("scatterRange", place.scatterRange(), 0);
        out.whole("seed", place.seed(), 0);
    }

    private static void write(Perform perform, LineBuilder out) {
        out.constant("kind", perform.kind());
        out.command("command", perform.command(), MotionCommand.INVALID);
        out.real("speed", perform.speed(), 1);
    }

    private static void write(Launch launch, LineBuilder out) {
        out.bits("target", launch.target());
        out.real("speed", launch.speed());
        out.bits("shooter", launch.shooter(), 0);
    }

    private static void write(Sleep sleep, LineBuilder out) {
        out.bits("cell", sleep.landblock());
        out.flag("asleep", sleep.asleep(), true);
    }
}

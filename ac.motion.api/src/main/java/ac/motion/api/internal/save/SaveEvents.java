package ac.motion.api.internal.save;

import ac.motion.api.command.Movement;
import ac.motion.api.event.Input;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.KeyState;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.route.Resumptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events that make some bodies again. Every body is created and placed before any order names it as a target. */
final class SaveEvents {
    private final Resumptions resumptions;
    private final List<MotionEvent> events = new ArrayList<>();
    private final List<MotionEvent> orders = new ArrayList<>();

    private SaveEvents(Resumptions resumptions) {
        this.resumptions = resumptions;
    }

    /** What a body holds goes with it. One whose holder stays behind is saved as out of the world. */
    static List<MotionEvent> of(List<Body> bodies, Resumptions resumptions) {
        SaveEvents save = new SaveEvents(resumptions);
        Set<Body> wanted = Set.copyOf(bodies);
        bodies.stream().distinct().filter(body -> !isHeldBy(wanted, body)).forEach(body -> save.add(body, null));
        save.events.addAll(save.orders);
        return save.events;
    }

    private static boolean isHeldBy(Set<Body> holders, Body body) {
        Body holder = body.holder();
        return holder != null && (holders.contains(holder) || isHeldBy(holders, holder));
    }

    private void add(Body body, @Nullable Body holder) {
        events.add(creationOf(body, holder));
        Skills skills = body.interpreter().skills();
        if (skills != null && body.rules().usesSkills()) {
            events.add(skills);
        }
        events.add(resumptions.placeOf(body));
        if (body.rules().playsKeys() && body.interpreter().isAutonomous() && body.order() == null) {
            addKeys(body);
        }
        if (body.isPlaced()) {
            orders.add(resumptions.workOf(body));
        }
        body.held().forEach(thing -> add(thing, body));
    }

    private void addKeys(Body body) {
        Interpreter interpreter = body.interpreter();
        events.add(Input.builder(
                        body.id(),
                        interpreter.rawState().toBuilder().actions(List.of()).build())
                .standingLongJump(interpreter.isStandingLongJump())
                .build());
        if (body.rules().hasLocalKeys()) {
            KeyState keys = body.keys();
            for (int i = 0; i < keys.heldCount(); i++) {
                events.add(keys.held(i));
            }
            if (keys.isAutorunning()) {
                events.add(Key.builder(body.id(), Key.Kind.AUTORUN_ON)
                        .speed(keys.autorunSpeed())
                        .build());
            }
        }
    }

    /** It has no position, since a creation looks for room and may be nudged aside. */
    private static Spawn creationOf(Body body, @Nullable Body holder) {
        Interpreter interpreter = body.interpreter();
        Stamps stamps = Stamps.NONE;
        for (Stamp stamp : Stamp.values()) {
            stamps = stamps.with(stamp, body.entity().stamp(stamp));
        }
        Movement state = Movement.of(interpreter.played().toInterpretedState().toBuilder()
                .actions(List.of())
                .build());
        return body.description().toBuilder()
                .stamps(stamps)
                .controller(body.controller())
                .replaces(false)
                .position(null)
                .physicsState(body.physicsState())
                .scale(body.scale())
                .placement(body.placement())
                .runRate(interpreter.runRate())
                .velocity(body.ballisticVelocity())
                .omega(body.ballisticOmega())
                .movement(state.toBuilder()
                        .standingLongJump(interpreter.isStandingLongJump())
                        .build())
                .autonomous(interpreter.isAutonomous())
                .parent(holder == null ? 0 : holder.id())
                .parentSlot(holder == null ? 0 : body.holderSlot())
                .children(List.of())
                .build();
    }
}

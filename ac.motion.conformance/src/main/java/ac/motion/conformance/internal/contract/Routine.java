package ac.motion.conformance.internal.contract;

import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.event.Unstick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** What happens in each frame of one lap of the workout. Every lap starts by putting all entities back. */
final class Routine {
    static final int FRAMES = 240;
    static final int ORDERS = 5;

    static final int RUNNER = 1;
    static final int FIGHTER = 2;
    static final int LEASHED = 3;
    static final int WALKER = 4;
    static final int PLAYER = 5;
    static final int ACTOR = 6;
    static final int IDLER = 7;
    static final int STALLED = 8;

    private static final List<Position> STARTS = List.of(
            Arena.at(184, 100, 0, 90),
            Arena.at(184, 103, 0, 180),
            Arena.at(170, 90, 0, 0),
            Arena.at(170, 120, 0, 45),
            Arena.at(160, 100, 0, 0),
            Arena.at(176, 126, 0, 270),
            Arena.at(160, 106, 0, 0),
            Arena.at(150, 80, 0, 0));
    static final InterpretedState RUN =
            InterpretedState.builder().forward(MotionCommand.RUN_FORWARD).build();

    private final List<List<MotionEvent>> events =
            Stream.<List<MotionEvent>>generate(ArrayList::new).limit(FRAMES).toList();

    Routine() {
        for (int id = 1; id <= STARTS.size(); id++) {
            at(0, Place.builder(id, STARTS.get(id - 1)).build());
        }
        followTheServer();
        stickAndLeash();
        followOrders();
        followKeys();
    }

    static List<Spawn> cast() {
        return IntStream.rangeClosed(1, STARTS.size())
                .mapToObj(id -> Spawn.builder(id)
                        .position(STARTS.get(id - 1))
                        .setup(Arena.SETUP)
                        .table(Arena.TABLE)
                        .controller(controllerOf(id))
                        .build())
                .toList();
    }

    /** Most frames last a tick. Some are too short for one, and some need several substeps. */
    static double secondsOf(int frame) {
        return frame % 37 == 36 ? 0.25 : frame % 7 == 6 ? 0.01 : 0.035;
    }

    List<MotionEvent> eventsOf(int frame) {
        return events.get(frame % FRAMES);
    }

    private static Controller controllerOf(int id) {
        return switch (id) {
            case WALKER, ACTOR -> Controller.HOST;
            case PLAYER -> Controller.KEYS;
            default -> Controller.SERVER;
        };
    }

    private void followTheServer() {
        state(2, RUNNER, RUN);
        for (int frame = 10; frame <= 90; frame += 20) {
            position(frame, RUNNER, Arena.at(184 + frame * 0.16f, 100.4f, 0, 90));
        }
        at(95, VectorUpdate.of(RUNNER, new Vector3f(4, 0, 5), new Vector3f()));
        at(
                105,
                PositionUpdate.builder(RUNNER, Arena.at(201, 100, 1, 90))
                        .grounded(false)
                        .velocity(new Vector3f(4, 0, 1))
                        .build());
        state(
                135,
                RUNNER,
                RUN.toBuilder()
                        .turn(MotionCommand.TURN_RIGHT)
                        .sidestep(MotionCommand.SIDESTEP_RIGHT)
                        .build());
        state(
                160,
                RUNNER,
                RUN.toBuilder()
                        .forward(MotionCommand.WALK_FORWARD)
                        .forwardSpeed(-0.65f)
                        .build());
        state(185, RUNNER, InterpretedState.READY);
        position(185, RUNNER, Arena.at(206, 97, 0, 180));
        position(20, IDLER, STARTS.get(IDLER - 1));
        position(30, STALLED, Arena.at(150, 81, 0, 10));
        position(60, STALLED, Arena.at(110, 60, 0, 200));
        position(200, STALLED, STARTS.get(STALLED - 1));
    }

    private void stickAndLeash() {
        at(5, Stick.of(FIGHTER, RUNNER));
        at(60, Stick.of(FIGHTER, LEASHED));
        at(70, Unstick.of(FIGHTER));
        state(2, LEASHED, RUN);
        at(3, Constrain.of(LEASHED, STARTS.get(LEASHED - 1), 1, 4));
        at(120, Unconstrain.of(LEASHED));
        state(150, LEASHED, InterpretedState.READY);
    }

    private void followOrders() {
        at(2, MovementUpdate.of(WALKER, Movement.moveTo(Arena.at(173, 123, 0, 0))));
        at(50, MovementUpdate.of(WALKER, Movement.turnTo(120)));
        at(85, MovementUpdate.of(WALKER, Movement.moveTo(Arena.at(120, 120, 0, 0))));
        at(100, MovementUpdate.of(WALKER, Movement.moveToEntity(ACTOR)));
        at(190, MovementUpdate.of(WALKER, Movement.turnToEntity(RUNNER)));
        state(230, WALKER, InterpretedState.READY);
        at(
                40,
                Perform.builder(ACTOR, Perform.Kind.START)
                        .command(MotionCommand.WAVE)
                        .build());
    }

    /** The player runs into the idler. */
    private void followKeys() {
        at(
                5,
                Key.builder(PLAYER, Key.Kind.PRESS)
                        .command(MotionCommand.WALK_FORWARD)
                        .build());
        at(
                70,
                Key.builder(PLAYER, Key.Kind.PRESS)
                        .command(MotionCommand.TURN_LEFT)
                        .build());
        at(
                100,
                Key.builder(PLAYER, Key.Kind.RELEASE)
                        .command(MotionCommand.TURN_LEFT)
                        .build());
        at(120, Jump.builder(PLAYER, 1).build());
        at(
                180,
                Key.builder(PLAYER, Key.Kind.RELEASE)
                        .command(MotionCommand.WALK_FORWARD)
                        .build());
    }

    private void state(int frame, int id, InterpretedState state) {
        at(frame, MovementUpdate.of(id, Movement.of(state)));
    }

    private void position(int frame, int id, Position position) {
        at(frame, PositionUpdate.builder(id, position).build());
    }

    private void at(int frame, MotionEvent event) {
        events.get(frame).add(event);
    }
}

package ac.motion.acceptance.determinism;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Action;
import ac.motion.api.command.HoldKey;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Control;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.Launch;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.Stick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.event.Viewer;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Legal events for a few entities, in an order that makes no sense, and now and then with values at their limits. */
final class RandomEvents {
    private static final int ENTITIES = 6;
    private static final MotionCommand[] COMMANDS = Stream.of(
                    "Ready",
                    "WalkForward",
                    "RunForward",
                    "WalkBackwards",
                    "TurnRight",
                    "TurnLeft",
                    "SideStepRight",
                    "SideStepLeft",
                    "Sitting",
                    "Dead",
                    "Falling",
                    "Wave",
                    "HandCombat",
                    "NonCombat",
                    "HoldRun",
                    "On",
                    "Off",
                    "Invalid")
            .map(MotionCommand::named)
            .toArray(MotionCommand[]::new);

    private final Random random;

    RandomEvents(long seed) {
        random = new Random(seed);
    }

    /** Applies one event and submits another before each of so many frames. */
    void play(MotionWorld world, int frames, Runnable afterFrame) {
        for (int i = 0; i < frames; i++) {
            world.apply(next());
            world.submit(next());
            world.advance(frame());
            afterFrame.run();
        }
    }

    private double frame() {
        return rarely() ? pick(0.0, 0.21, 1.9, 3.0) : random.nextDouble() * 0.15;
    }

    private MotionEvent next() {
        int id = id();
        return switch (random.nextInt(28)) {
            case 0, 1, 2 -> spawn(id);
            case 3, 4, 5 ->
                PositionUpdate.builder(id, position())
                        .grounded(!rarely())
                        .velocity(rarely() ? vector() : null)
                        .stamps(stamps())
                        .build();
            case 6, 7, 8, 9 -> MovementUpdate.of(id, movement());
            case 10 -> VectorUpdate.of(id, vector(), vector());
            case 11 -> StateUpdate.of(id, physicsState());
            case 12 -> pick(Pickup.of(id), Remove.of(id), Attach.of(id, id(), random.nextInt(3), 0));
            case 13 -> pick(Stick.of(id, id()), Constrain.of(id, position(), pick(0f, 5f), pick(0f, 5f, 50f)));
            case 14 -> Control.of(id, pick(Controller.values()));
            case 15 ->
                pick(LocalPlayer.of(id), Viewer.of(0), Sleep.of(position().cell(), rarely()));
            case 16 -> Skills.builder(id, pick(0, 300, Integer.MAX_VALUE), 300).build();
            case 17 -> Launch.of(id, id(), pick(0.5f, 50f));
            case 18 -> Place.builder(id, position()).slide(!rarely()).build();
            default -> playersMove(id);
        };
    }

    private MotionEvent playersMove(int id) {
        RawState keys = RawState.builder()
                .holdKey(pick(HoldKey.values()))
                .forward(pick(COMMANDS))
                .forwardSpeed(speed())
                .turn(pick(COMMANDS))
                .turnSpeed(speed())
                .build();
        return pick(
                Key.builder(id, rarely() ? Key.Kind.PRESS : pick(Key.Kind.values()))
                        .command(pick(COMMANDS))
                        .speed(speed())
                        .build(),
                Perform.builder(id, pick(Perform.Kind.values()))
                        .command(pick(COMMANDS))
                        .speed(speed())
                        .build(),
                Input.builder(id, keys).position(position()).build(),
                Jump.builder(id, 1).velocity(rarely() ? null : vector()).build(),
                PositionReport.of(id, position(), !rarely()));
    }

    private Spawn spawn(int id) {
        return Spawn.builder(id)
                .position(rarely() ? null : position())
                .setup(pick(0, 0x02000001, 0x02000001, 0x02000002, 0x02000010, 0x02000015))
                .scale(rarely() ? pick(0.001f, 3f, 1000f) : 1)
                .traits(rarely() ? Set.of() : Set.of(Trait.CREATURE))
                .physicsState(physicsState())
                .controller(pick(Controller.values()))
                .friction(pick(0f, 0.95f, 1f))
                .movement(rarely() ? movement() : null)
                .parent(rarely() ? id() : 0)
                .stamps(stamps())
                .build();
    }

    private Movement movement() {
        InterpretedState state = InterpretedState.builder()
                .style(rarely() ? pick(COMMANDS) : MotionCommand.NON_COMBAT)
                .forward(pick(MotionCommand.RUN_FORWARD, pick(COMMANDS)))
                .forwardSpeed(speed())
                .sidestep(pick(MotionCommand.INVALID, pick(COMMANDS)))
                .sidestepSpeed(speed())
                .turn(pick(MotionCommand.INVALID, pick(COMMANDS)))
                .turnSpeed(speed())
                .actions(List.of(Action.of(pick(COMMANDS), random.nextInt(0x8000), speed(), rarely())))
                .build();
        return Movement.builder(pick(Movement.Kind.STATE, pick(Movement.Kind.values())))
                .state(state)
                .target(pick(0, id()))
                .destination(position())
                .runRate(speed())
                .parameters(MoveParameters.builder()
                        .flags(pick(MoveParameters.DEFAULT_FLAGS, random.nextInt()))
                        .speed(speed())
                        .distanceToObject(rarely() ? pick(-1f, 1e30f) : 0.6f)
                        .desiredHeading(pick(0f, 90f, -1e30f))
                        .build())
                .build();
    }

    private Position position() {
        float x = random.nextFloat() * 6;
        float y = random.nextFloat() * 6;
        if (!rarely()) {
            return Position.of(0xA8B40015, 57 + x, 104 + y, 20, random.nextInt(360));
        }
        float far = pick(-Position.MAX_COORDINATE, 30_000f, Position.MAX_COORDINATE);
        return pick(
                Position.of(0x01AB0100, 7 + x, -13 + y, 0, 0),
                Position.of(0xA8B40005, x, 100, 20, 270),
                Position.of(0x10100001, x, y, 0, 0.5f, 0.5f, 0.5f, 0.5f),
                Position.of(pick(0xA8B40015, 0x01AB0100, 0xFEFE0100, 0xA8B4FFFF), pick(x, far), y, pick(far, 20f), 0));
    }

    private Stamps stamps() {
        return rarely() ? Stamps.NONE.with(pick(Stamp.TELEPORT, Stamp.INSTANCE), random.nextInt(3)) : Stamps.NONE;
    }

    private int physicsState() {
        return rarely() ? random.nextInt() : PhysicsState.DEFAULT;
    }

    private Vector3f vector() {
        return new Vector3f(speed(), speed(), speed()).mul(rarely() ? 1000 : 3);
    }

    private float speed() {
        return rarely() ? pick(0f, -1f, 1e-30f, 1000f, -1000f) : 0.5f + random.nextFloat();
    }

    private int id() {
        return 1 + random.nextInt(ENTITIES);
    }

    private boolean rarely() {
        return random.nextInt(8) == 0;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}

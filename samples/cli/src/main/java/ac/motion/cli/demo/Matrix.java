package ac.motion.cli.demo;

import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.HOLD_RUN;
import static ac.motion.api.command.MotionCommand.MAGIC;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.SIDESTEP_LEFT;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_BACKWARDS;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;
import static ac.motion.cli.demo.Script.SUBJECT;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Key;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.Set;

/** The motion test matrix. Nothing moves in the first second, which the scores leave out. */
final class Matrix {
    /** The case at which the page opens. */
    static final String OPENING_CASE = "run and turn";

    private static final int QUARRY = 0x50000002;
    private static final int CELL = 0x8080001C;
    private static final float EAST = 90;

    /** The Run skill at which a player runs at 10 m/s. */
    private static final int RUN_SKILL = 240;

    /** The Run skill at which a player backs up at 2.3 m/s. */
    private static final int BACKING_SKILL = 30;

    private static final int JUMP_SKILL = 200;

    private Matrix() {}

    static List<Script> cases() {
        return List.of(
                player("idle", 3, "Stands still."),
                player("walk", 6, "Walks, then stands.").press(0.5, HOLD_RUN).hold(1, 5, WALK_FORWARD),
                player("run", 5, "Starts, and runs on at 10 m/s.").press(1, WALK_FORWARD),
                player("backward", 6, "Backs away, facing ahead.").hold(1, 5, WALK_BACKWARDS),
                backingUpAtSpeed(),
                player("sidestep", 6, "Steps to the left, then to the right.")
                        .hold(1, 3, SIDESTEP_LEFT)
                        .hold(3, 5, SIDESTEP_RIGHT),
                player("diagonal", 6, "Runs while it steps to one side, then the other.")
                        .hold(1, 5, WALK_FORWARD)
                        .hold(1, 3, SIDESTEP_LEFT)
                        .hold(3, 5, SIDESTEP_RIGHT),
                player("turn", 6, "Turns on the spot, both ways.")
                        .hold(1, 3, TURN_RIGHT)
                        .hold(3.5, 5, TURN_LEFT),
                player(OPENING_CASE, 7, "Weaves at a run.")
                        .press(1, WALK_FORWARD)
                        .hold(1.6, 2.2, TURN_LEFT)
                        .hold(2.4, 3.7, TURN_RIGHT)
                        .hold(3.9, 5.2, TURN_LEFT)
                        .hold(5.5, 6.1, TURN_RIGHT),
                player("stop", 6, "Runs and stops, twice.")
                        .hold(1, 2.5, WALK_FORWARD)
                        .hold(3.6, 4.6, WALK_FORWARD),
                player("standing jump", 5, "Jumps straight up.").jump(1, 1.8),
                player("running jump", 6, "Jumps at a run, and runs on.")
                        .press(1, WALK_FORWARD)
                        .jump(1.6, 2.4),
                player("teleport", 5, "Is teleported at a run.")
                        .press(1, WALK_FORWARD)
                        .at(2.6, Place.builder(SUBJECT, spot(17, 4, 270)).build()),
                player("action over a run", 6, "Waves at a run, and takes the run up again.")
                        .press(1, WALK_FORWARD)
                        .at(
                                2.5,
                                Perform.builder(SUBJECT, Perform.Kind.START)
                                        .command(WAVE)
                                        .build()),
                player("stance change", 7, "Raises its fists, which ends its run, and runs again.")
                        .hold(1, 2.6, WALK_FORWARD)
                        .press(2.2, HAND_COMBAT)
                        .hold(3.2, 4.8, WALK_FORWARD)
                        .press(5.6, NON_COMBAT),
                moveTo(),
                slowedMonster(),
                sticky(),
                player("leash", 7, "Runs into a 14 m leash, and is let go.")
                        .at(0.5, Constrain.of(SUBJECT, spot(0, 0, EAST), 6, 14))
                        .press(1, WALK_FORWARD)
                        .at(5, Unconstrain.of(SUBJECT)));
    }

    /** As a mage in a capture of retail play did. Nobody knows why it is slower than it says. */
    private static Script backingUpAtSpeed() {
        return player("fast backward", 9, "Backs up twice at 2.3 m/s, while its messages say 5 m/s.")
                .at(0, Skills.builder(SUBJECT, BACKING_SKILL, JUMP_SKILL).build())
                .press(0.2, MAGIC)
                .hold(1, 4, WALK_BACKWARDS)
                .hold(5.5, 7.5, WALK_BACKWARDS)
                .exaggerated(5 / 2.3f);
    }

    /** Real monsters run at about half the speed that the stand-in table gives them. */
    private static Script slowedMonster() {
        Movement chase = Movement.moveToEntity(QUARRY).toBuilder()
                .parameters(MoveParameters.builder()
                        .flags(MoveParameters.DEFAULT_FLAGS | MoveParameters.CAN_CHARGE)
                        .build())
                .runRate(1.25f)
                .build();
        return creature("slowed monster", 9, "Chases a player at 5 m/s, while its order says 10 m/s.")
                .at(0, person(QUARRY, "Quarry", spot(14, 0, EAST)))
                .at(1, Key.builder(QUARRY, Key.Kind.PRESS).command(WALK_FORWARD).build())
                .at(
                        5,
                        Key.builder(QUARRY, Key.Kind.RELEASE)
                                .command(WALK_FORWARD)
                                .build())
                .at(1, MovementUpdate.of(SUBJECT, chase))
                .exaggerated(2);
    }

    private static Script moveTo() {
        MoveParameters runAndTurn = MoveParameters.builder()
                .flags(MoveParameters.DEFAULT_FLAGS | MoveParameters.USE_FINAL_HEADING)
                .walkRunThreshold(5)
                .desiredHeading(180)
                .build();
        Movement order = Movement.moveTo(spot(14, 9, 0)).toBuilder()
                .parameters(runAndTurn)
                .runRate(1.5f)
                .build();
        return creature("MoveTo", 7, "Is ordered to a point, and to face south there.")
                .at(1, MovementUpdate.of(SUBJECT, order));
    }

    private static Script sticky() {
        Script script = creature("sticky", 7, "Sticks to a player who backs away in a curve.")
                .at(0, person(QUARRY, "Quarry", spot(1.3f, 0, 270)))
                .at(
                        1.2,
                        Key.builder(QUARRY, Key.Kind.PRESS)
                                .command(WALK_BACKWARDS)
                                .build())
                .at(2.5, Key.builder(QUARRY, Key.Kind.MOUSE_TURN).speed(0.5f).build())
                .at(5.5, Key.builder(QUARRY, Key.Kind.MOUSE_TURN_END).build())
                .at(
                        5.5,
                        Key.builder(QUARRY, Key.Kind.RELEASE)
                                .command(WALK_BACKWARDS)
                                .build());
        InterpretedState fighting =
                InterpretedState.builder().style(HAND_COMBAT).build();
        Movement stick = Movement.of(fighting).toBuilder().target(QUARRY).build();
        // A stick lasts for a second, so a server renews it with every blow.
        for (int blow = 0; blow < 7; blow++) {
            script.at(1 + 0.8 * blow, MovementUpdate.of(SUBJECT, stick));
        }
        return script;
    }

    private static Script player(String name, int seconds, String about) {
        return new Script(name, seconds, about)
                .at(0, person(SUBJECT, "Runner", spot(0, 0, EAST)))
                .at(0, Skills.builder(SUBJECT, RUN_SKILL, JUMP_SKILL).build());
    }

    private static Script creature(String name, int seconds, String about) {
        Spawn guard = Spawn.builder(SUBJECT)
                .name("Guard")
                .position(spot(0, 0, EAST))
                .controller(Controller.HOST)
                .build();
        return new Script(name, seconds, about).at(0, guard);
    }

    private static Spawn person(int id, String name, Position position) {
        return Spawn.builder(id)
                .name(name)
                .position(position)
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(Controller.KEYS)
                .build();
    }

    /** So many metres east and north of the start. */
    private static Position spot(float east, float north, float heading) {
        return Position.of(CELL, 76 + east, 84 + north, 0, heading);
    }
}

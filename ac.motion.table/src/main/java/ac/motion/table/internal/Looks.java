package ac.motion.table.internal;

import ac.motion.api.space.Frame;
import ac.motion.table.internal.figure.Bearing;
import ac.motion.table.internal.figure.Choreography;
import ac.motion.table.internal.figure.Gait;
import ac.motion.table.internal.figure.Mannequin;
import ac.motion.table.internal.figure.Moves;
import ac.motion.table.internal.figure.Posture;
import java.util.List;

/**
 * What an animation of the built-in table looks like. The table only names these, so that a world which draws nothing
 * never works out a posture.
 */
enum Looks {
    IDLE,
    TAKE_STANCE,
    WALK,
    RUN,
    SIDESTEP,
    TURN,
    START_WALK,
    STOP_WALK,
    START_RUN,
    STOP_RUN,
    WALK_TO_RUN,
    RUN_TO_WALK,
    TAKE_OFF,
    FALL,
    LAND,
    CROUCH,
    SIT,
    LIE_DOWN,
    REACH,
    WIND_UP,
    BLOW,
    WAVE;

    /** The poses of every frame, for an animation with these steps of root motion. */
    float[] poses(Bearing bearing, List<Frame> steps) {
        return Mannequin.animate(steps, choreography(bearing.posture()));
    }

    private Choreography choreography(Posture ready) {
        Gait walk = Gait.walk(HumanoidTable.WALK_STRIDE);
        Gait run = Gait.run(HumanoidTable.RUN_STRIDE);
        return switch (this) {
            case IDLE -> Moves.idle(ready);
            case TAKE_STANCE -> Moves.step(Bearing.RELAXED.posture(), ready);
            case WALK -> walk;
            case RUN -> run;
            case SIDESTEP -> Gait.sidestep(HumanoidTable.SIDESTEP_STRIDE);
            case TURN -> Gait.turn(HumanoidTable.TURN_IN_A_CYCLE);
            case START_WALK -> Moves.start(ready, walk);
            case STOP_WALK -> Moves.stop(walk, ready);
            case START_RUN -> Moves.start(ready, run);
            case STOP_RUN -> Moves.stop(run, ready);
            case WALK_TO_RUN -> Moves.skip(walk, run);
            case RUN_TO_WALK -> Moves.skip(run, walk);
            case TAKE_OFF -> Moves.takeOff(ready);
            case FALL -> Moves.fall();
            case LAND -> Moves.land(ready);
            case CROUCH -> Moves.crouch(ready);
            case SIT -> Moves.sit(ready);
            case LIE_DOWN -> Moves.lieDown(ready);
            case REACH -> Moves.reach(ready);
            case WIND_UP -> Moves.windUp(ready);
            case BLOW -> Moves.blow(ready);
            case WAVE -> Moves.wave(ready);
        };
    }
}

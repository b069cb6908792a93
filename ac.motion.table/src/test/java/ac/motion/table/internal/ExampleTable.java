package ac.motion.table.internal;

import static ac.motion.api.command.MotionCommand.FALLING;
import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.space.Frame;
import java.util.List;

/** A small table whose numbers are easy to follow by hand. An animation's id is its place in {@link #NAMES}. */
final class ExampleTable {
    static final List<String> NAMES = List.of("none", "idle", "walk", "run", "go", "halt", "wave", "draw", "fall");
    static final Animation IDLE = animation("idle", 20, 0);

    private ExampleTable() {}

    static MotionTable.Builder builder() {
        MotionData go = play(animation("go", 4, 0.05f), 20).build();
        MotionData halt = play(animation("halt", 4, 0.025f), 20).build();
        Animation draw = animation("draw", 6, 0);
        return cycleOnly(play(IDLE, 20))
                .defaultSubstate(HAND_COMBAT, READY)
                .cycle(HAND_COMBAT, READY, play(IDLE, 20).build())
                .cycle(
                        NON_COMBAT,
                        WALK_FORWARD,
                        play(animation("walk", 20, 0.156f), 20).build())
                .cycle(
                        NON_COMBAT,
                        RUN_FORWARD,
                        play(animation("run", 20, 0.2f), 20).build())
                .cycle(NON_COMBAT, FALLING, play(animation("fall", 10, 0), 20).build())
                .cycle(
                        NON_COMBAT,
                        TURN_RIGHT,
                        play(IDLE, 20).omega(0, 0, -1.5f).onlyFromDefault(true).build())
                .cycle(
                        NON_COMBAT,
                        SIDESTEP_RIGHT,
                        play(IDLE, 20)
                                .velocity(1.25f, 0, 0)
                                .onlyFromDefault(true)
                                .build())
                .modifier(
                        INVALID,
                        TURN_RIGHT,
                        MotionData.builder().omega(0, 0, -1.5f).build())
                .modifier(
                        INVALID,
                        SIDESTEP_RIGHT,
                        MotionData.builder().velocity(1.25f, 0, 0).build())
                .link(NON_COMBAT, READY, WALK_FORWARD, go)
                .link(NON_COMBAT, READY, RUN_FORWARD, go)
                .link(NON_COMBAT, WALK_FORWARD, READY, halt)
                .link(NON_COMBAT, RUN_FORWARD, READY, halt)
                .link(
                        NON_COMBAT,
                        READY,
                        WAVE,
                        play(animation("wave", 10, 0), 20).build())
                .link(NON_COMBAT, READY, HAND_COMBAT, play(draw, 20).build())
                .link(HAND_COMBAT, READY, NON_COMBAT, play(draw, -20).build());
    }

    /** A table that starts in this cycle. */
    static MotionTable.Builder cycleOnly(MotionData.Builder cycle) {
        return MotionTable.builder(1, NON_COMBAT)
                .defaultSubstate(NON_COMBAT, READY)
                .cycle(NON_COMBAT, READY, cycle.build());
    }

    static MotionData.Builder play(Animation animation, float rate) {
        return MotionData.builder().addAnimation(AnimationRange.whole(animation, rate));
    }

    static Animation animation(String name, int frames, float forward) {
        Animation.Builder builder = Animation.builder(NAMES.indexOf(name), frames);
        for (int frame = 0; forward != 0 && frame < frames; frame++) {
            builder.rootMotion(frame, new Frame().setOrigin(0, forward, 0));
        }
        return builder.build();
    }
}

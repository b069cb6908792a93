package ac.motion.cli.play;

import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.OFF;
import static ac.motion.api.command.MotionCommand.ON;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.space.Frame;
import java.nio.FloatBuffer;
import java.util.List;

/** A door 2 m wide that works as the game's do: its animation swings it open, and makes it ethereal. */
final class Door {
    private static final int FRAMES = 16;
    private static final float RATE = 30;

    static final MotionTable TABLE = table();

    static final Setup SETUP = Setup.builder(0x02FE0002)
            .radius(1)
            .height(2.5f)
            .defaultTable(TABLE.id())
            .addPart(Solids.box(0, -0.06f, 0, 2, 0.06f, 2.5f))
            .placement(0, List.of(new Frame().setOrigin(-1, 0, 0)))
            .build();

    private Door() {}

    private static MotionTable table() {
        Animation swing = Animation.builder(0x03FE0001, FRAMES)
                .partFrames(1, Door::swing)
                .addHook(1, AnimationHook.of(HookType.ETHEREAL, AnimationHook.FORWARD, 1))
                .addHook(1, AnimationHook.of(HookType.ETHEREAL, AnimationHook.BACKWARD, 0))
                .build();
        return MotionTable.builder(0x09FE0001, NON_COMBAT)
                .defaultSubstate(NON_COMBAT, OFF)
                .cycle(NON_COMBAT, OFF, play(AnimationRange.of(swing, 0, 0, 0)))
                .cycle(NON_COMBAT, ON, play(AnimationRange.of(swing, FRAMES - 1, FRAMES - 1, 0)))
                .link(NON_COMBAT, OFF, ON, play(AnimationRange.whole(swing, RATE)))
                .link(NON_COMBAT, ON, OFF, play(AnimationRange.whole(swing, -RATE)))
                .build();
    }

    private static float[] swing() {
        FloatBuffer poses = FloatBuffer.allocate(7 * FRAMES);
        for (int frame = 0; frame < FRAMES; frame++) {
            Frame turned = new Frame().setHeading(-100.0 * frame / (FRAMES - 1));
            poses.put(new float[] {-1, 0, 0, turned.qw(), 0, 0, turned.qz()});
        }
        return poses.array();
    }

    private static MotionData play(AnimationRange range) {
        return MotionData.builder().addAnimation(range).build();
    }
}

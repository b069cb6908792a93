package com.example.plugins;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** A motion table that no game file has: a snail, which creeps however it is told to move. */
@AutoService(MotionTableProvider.class)
public final class SnailTables implements MotionTableProvider {
    static final int SNAIL = 0x09F00001;
    static final float METRES_PER_SECOND = 0.25f;

    private static final MotionCommand STANCE = MotionCommand.NON_COMBAT;
    private static final int FRAMES = 20;
    private static final float FRAME_RATE = 10;

    @Override
    public String id() {
        return "snail";
    }

    @Override
    public TableSource open(WorldContext world) {
        MotionData creep = cycle(0x03F00002, METRES_PER_SECOND);
        MotionTable snail = MotionTable.builder(SNAIL, STANCE)
                .defaultSubstate(STANCE, MotionCommand.READY)
                .cycle(STANCE, MotionCommand.READY, cycle(0x03F00001, 0))
                .cycle(STANCE, MotionCommand.WALK_FORWARD, creep)
                .cycle(STANCE, MotionCommand.RUN_FORWARD, creep)
                .modifier(
                        STANCE,
                        MotionCommand.TURN_RIGHT,
                        MotionData.builder().omega(0, 0, -0.5f).build())
                .build();
        return id -> id == SNAIL ? snail : null;
    }

    private static MotionData cycle(int animationId, float metresPerSecond) {
        Animation.Builder animation = Animation.builder(animationId, FRAMES);
        for (int frame = 0; frame < FRAMES; frame++) {
            animation.rootMotion(frame, new Frame().setOrigin(0, metresPerSecond / FRAME_RATE, 0));
        }
        return MotionData.builder()
                .addAnimation(AnimationRange.whole(animation.build(), FRAME_RATE))
                .build();
    }
}

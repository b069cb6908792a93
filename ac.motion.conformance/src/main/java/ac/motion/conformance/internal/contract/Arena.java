package ac.motion.conformance.internal.contract;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.asset.TableSource;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import org.jspecify.annotations.Nullable;

/** The terrain, the body and the motion table of the workout, made in code. The ground is level, at height 0. */
final class Arena implements GeometryProvider, GeometrySource, MotionTableProvider, TableSource {
    static final int SETUP = 0x02FFFF01;
    static final int TABLE = 0x09FFFF01;

    private static final int CELL = 0x7F7F0001;
    private static final int FRAMES = 12;
    private static final MotionCommand STYLE = MotionCommand.NON_COMBAT;

    /** The coordinates may lie past the landblock's edge, at 192 m. */
    static Position at(float x, float y, float z, float heading) {
        Pose pose = new Pose().set(Position.of(CELL, x, y, z, heading));
        pose.normalizeOutdoors();
        return Position.copyOf(pose);
    }

    @Override
    public String id() {
        return "conformance-arena";
    }

    @Override
    public Arena open(WorldContext world) {
        return this;
    }

    @Override
    public @Nullable Setup setup(int id) {
        return id != SETUP
                ? null
                : Setup.builder(id)
                        .height(1.8f)
                        .radius(0.5f)
                        .stepUpHeight(0.6f)
                        .stepDownHeight(1.5f)
                        .addSphere(Sphere.of(0, 0, 0.5f, 0.5f))
                        .addSphere(Sphere.of(0, 0, 1.3f, 0.5f))
                        .sortingSphere(Sphere.of(0, 0, 0.9f, 1))
                        .build();
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        return CellId.isValid(CellId.landblock(cell)) ? Landblock.builder(cell).build() : null;
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return null;
    }

    @Override
    public @Nullable MotionTable table(int id) {
        if (id != TABLE) {
            return null;
        }
        MotionData still = motion(1, 0);
        MotionData turning = MotionData.builder().omega(0, 0, -1.5f).build();
        MotionData sidestepping = MotionData.builder().velocity(1.25f, 0, 0).build();
        return MotionTable.builder(id, STYLE)
                .defaultSubstate(STYLE, MotionCommand.READY)
                .cycle(STYLE, MotionCommand.READY, still)
                .cycle(STYLE, MotionCommand.FALLING, motion(2, 0))
                .cycle(STYLE, MotionCommand.WALK_FORWARD, motion(3, 3.12f))
                .cycle(STYLE, MotionCommand.RUN_FORWARD, motion(4, 4))
                .modifier(STYLE, MotionCommand.TURN_RIGHT, turning)
                .modifier(STYLE, MotionCommand.SIDESTEP_RIGHT, sidestepping)
                .link(STYLE, MotionCommand.READY, MotionCommand.RUN_FORWARD, motion(5, 2))
                .link(STYLE, MotionCommand.READY, MotionCommand.WAVE, motion(6, 0))
                .build();
    }

    private static MotionData motion(int number, float metresPerSecond) {
        Animation.Builder animation = Animation.builder(0x03FFFF00 + number, FRAMES)
                .addHook(FRAMES / 2, AnimationHook.of(HookType.SOUND, AnimationHook.BOTH, number));
        for (int frame = 0; frame < FRAMES && metresPerSecond != 0; frame++) {
            animation.rootMotion(frame, new Frame().setOrigin(0, metresPerSecond / 30, 0));
        }
        return MotionData.builder()
                .addAnimation(AnimationRange.whole(animation.build(), 30))
                .build();
    }
}

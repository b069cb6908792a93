package ac.motion.acceptance.animation;

import static ac.motion.api.command.MotionCommand.INVALID;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.WorldContext;
import java.util.List;
import java.util.stream.IntStream;

/** Gives every creature one table that a test has made. */
public record HandMadeTable(MotionTable standIn) implements MotionTableProvider, TableSource {
    /** The example table's animations, which all play at 20 frames a second. Each one's id is its place plus 1. */
    public enum Reel {
        IDLE(20, 0),
        WALK(20, 0.156f),
        RUN(20, 0.2f),
        GO(4, 0.05f),
        HALT(4, 0.025f),
        WAVE(10, 0),
        FALL(10, 0);

        private final Animation animation;

        Reel(int frames, float metresAFrame) {
            Animation.Builder made = Animation.builder(ordinal() + 1, frames);
            IntStream.range(0, frames).forEach(i -> made.rootMotion(i, new Frame().setOrigin(0, metresAFrame, 0)));
            animation = made.build();
        }

        public int id() {
            return animation.id();
        }

        public MotionData.Builder motion() {
            return MotionData.builder().addAnimation(AnimationRange.whole(animation, 20));
        }
    }

    /** A table that is small enough to follow by hand. */
    public static MotionTable.Builder example() {
        MotionTable.Builder table = MotionTable.builder(0x09000F00, NON_COMBAT).defaultSubstate(NON_COMBAT, READY);
        table.cycle(NON_COMBAT, READY, Reel.IDLE.motion().build());
        table.cycle(NON_COMBAT, MotionCommand.FALLING, Reel.FALL.motion().build());
        table.link(NON_COMBAT, READY, MotionCommand.WAVE, Reel.WAVE.motion().build());
        for (Reel gait : List.of(Reel.WALK, Reel.RUN)) {
            MotionCommand command = MotionCommand.named(gait + "Forward");
            table.cycle(NON_COMBAT, command, gait.motion().build());
            table.link(NON_COMBAT, READY, command, Reel.GO.motion().build());
            table.link(NON_COMBAT, command, READY, Reel.HALT.motion().build());
        }
        MotionData turn =
                Reel.IDLE.motion().omega(0, 0, -1.5f).onlyFromDefault(true).build();
        table.cycle(NON_COMBAT, MotionCommand.TURN_RIGHT, turn).modifier(INVALID, MotionCommand.TURN_RIGHT, turn);
        MotionData side =
                Reel.IDLE.motion().velocity(1.25f, 0, 0).onlyFromDefault(true).build();
        return table.cycle(NON_COMBAT, MotionCommand.SIDESTEP_RIGHT, side)
                .modifier(INVALID, MotionCommand.SIDESTEP_RIGHT, side);
    }

    /** A world with no game files, so with level ground and creatures of radius 0.5 m. */
    public static WorldBuilder world(Profile profile, MotionTable.Builder table) {
        return MotionWorld.builder().profile(profile).with(new HandMadeTable(table.build()));
    }

    @Override
    public String id() {
        return "hand-made";
    }

    @Override
    public TableSource open(WorldContext world) {
        return this;
    }

    @Override
    public MotionTable table(int id) {
        return null;
    }
}

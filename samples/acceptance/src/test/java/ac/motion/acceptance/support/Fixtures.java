package ac.motion.acceptance.support;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.nio.file.Path;

/** The synthetic world that the tests share, and short ways to put things in it. */
public final class Fixtures {
    public static final Path ROOT = Path.of(System.getProperty("fixtures"));
    public static final Path DAT = ROOT.resolve("dat");
    public static final int HUMAN = 0x02000001;
    /** A landblock that is level at a height of 20 m. */
    public static final int FLAT = 0xA9B40001;

    private Fixtures() {}

    public static WorldBuilder world(Profile profile) {
        return MotionWorld.builder().profile(profile).gameFiles(DAT);
    }

    /** A position on the ground of the flat landblock. */
    public static Position flat(float x, float y, float heading) {
        return at(FLAT, x, y, 20.005f, heading);
    }

    /** An outdoor position, in whichever cell of that landblock it lies. */
    public static Position at(int landblock, float x, float y, float z, float heading) {
        return Position.outdoors(landblock, x, y, z, heading);
    }

    public static Spawn.Builder human(int id, Position position) {
        return Spawn.builder(id).setup(HUMAN).position(position);
    }

    public static Movement gait(MotionCommand forward, float speed) {
        return Movement.of(
                InterpretedState.builder().forward(forward).forwardSpeed(speed).build());
    }

    /** Runs so many ticks of 1/16 s. */
    public static void tick(MotionWorld world, int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.advance(1.0 / 16);
        }
    }
}

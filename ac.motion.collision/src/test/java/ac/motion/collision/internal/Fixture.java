package ac.motion.collision.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Setup;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.sweep.SweepSettings;
import ac.motion.dat.GameFiles;
import java.nio.file.Path;
import java.util.Arrays;

/** The fixture world, and the way in which the tables of the tests write numbers. */
public final class Fixture {
    public static final GameFiles FILES = GameFiles.open(Path.of(System.getProperty("fixtures"), "dat"));
    public static final Setup HUMAN = FILES.setup(0x02000001);
    public static final CollisionRules DEFAULT_RULES = new CollisionRules() {};
    public static final SweepSettings RETAIL = new SweepSettings(DEFAULT_RULES, true, true);

    private Fixture() {}

    public static GeometryScene scene() {
        return new GeometryScene(FILES, RETAIL);
    }

    public static double[] numbers(String text) {
        return Arrays.stream(text.trim().split(" +", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    public static Vec vec(String text) {
        double[] v = numbers(text);
        return new Vec().set(v[0], v[1], v[2]);
    }

    /** A cell of eight hex digits, or a landblock of four, and then x, y and z. */
    public static Position position(String text) {
        String[] words = text.trim().split(" ", 2);
        int id = Integer.parseUnsignedInt(words[0], 16);
        Vec origin = vec(words[1]);
        return Position.of(
                words[0].length() == 4 ? (id << 16) | 1 : id, (float) origin.x, (float) origin.y, (float) origin.z, 0);
    }

    public static void assertNear(String expected, double... actual) {
        assertThat(actual).containsExactly(numbers(expected), within(1e-3));
    }

    public static void assertNear(String expected, Vec actual) {
        assertNear(expected, actual.x, actual.y, actual.z);
    }

    public static void assertAt(String expected, PositionView actual) {
        String[] words = expected.trim().split(" ", 2);
        assertThat(CellId.format(actual.cell())).startsWith("0x" + words[0]);
        assertNear(words[1], actual.x(), actual.y(), actual.z());
    }
}

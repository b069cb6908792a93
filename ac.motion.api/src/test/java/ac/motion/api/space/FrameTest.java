package ac.motion.api.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameTest {
    private static final int CELL = 0xA9B40001;
    private final Position a = Position.of(CELL, 10, 20, 5, 90);
    private final Position b = Position.of(CELL, 1, 2, 0, 30);

    @Test
    void combineRotatesTheLocalOriginAndMultipliesTheRotations() {
        Frame c = new Pose().set(a).combine(b);
        assertFrame(c, 12, 19, 5, 0.5, 0, 0, -0.86603);
        assertThat(c.heading()).isCloseTo(120, within(1e-3f));
    }

    @Test
    void relativeAndUndoTakeACombineApart() {
        Pose c = new Pose().set(a);
        c.combine(b);
        assertFrame(new Frame().setRelative(a, c), 1, 2, 0, b.qw(), 0, 0, b.qz());
        assertFrame(c.undo(b), 10, 20, 5, 0.70711, 0, 0, -0.70711);
    }

    @Test
    void spinsAndFaces() {
        assertFrame(new Pose().set(a).spin(0, 0, -0.09375), 10, 20, 5, 0.67320, 0, 0, -0.73946);
        assertFrame(new Pose().set(a).spin(0.5, 0, 0), 10, 20, 5, 0.68512, 0.17494, 0.17494, -0.68512);
        assertFrame(new Pose().set(a).spinInOwnAxes(0, 0.5, 0), 10, 20, 5, 0.68512, 0.17494, 0.17494, -0.68512);
        assertFrame(new Pose().set(a).face(1, 1, 1), 10, 20, 5, 0.88048, 0.27985, -0.11592, -0.36471);
    }

    @Test
    void keepsItsRotationWhenGivenNone() {
        Frame frame = new Pose()
                .set(a)
                .setRotation(0, 0, 0, 0)
                .setRotation(Double.NaN, 0, 0, 1)
                .face(0, 0, 0);
        assertFrame(frame, 10, 20, 5, 0.70711, 0, 0, -0.70711);
    }

    @ParameterizedTest
    @CsvSource({
        "100, 50, A9B40023, 100, 50",
        "193.5, -0.5, AAB30008, 1.5, 191.5",
        "-0.0001, 24, A9B40002, 0, 24",
        "192, 191.9, AAB40008, 0, 191.9"
    })
    void normalisesToAnOutdoorCell(float x, float y, String cell, float newX, float newY) {
        Pose pose = new Pose().set(Position.of(CELL, x, y, 0, 0));
        assertThat(pose.normalizeOutdoors()).isTrue();
        assertThat(CellId.format(pose.cell())).isEqualTo("0x" + cell);
        assertFrame(pose, newX, newY, 0, 1, 0, 0, 0);
    }

    @Test
    void measuresAcrossLandblocks() {
        Position from = Position.of(0xA9B40039, 190, 10, 20, 0);
        Position to = Position.of(0xAAB50001, 5, 3, 22, 0);
        assertThat(from.offsetTo(to, new Vector3f())).isEqualTo(new Vector3f(7, 185, 2));
        assertThat(from.distanceTo(to)).isCloseTo(185.14319f, within(1e-4f));
        assertThat(from.bearingTo(to)).isCloseTo(2.16692f, within(1e-4f));
    }

    @ParameterizedTest
    @CsvSource({"3, 4, 0, 0.5, 4", "3, 0, 4, 0.5, 4.47214", "0.6, 0, 0, 0.5, -2.03961", "0, 0, 2.5, 1.5, 0.5"})
    void measuresBetweenCylinders(float x, float y, float z, float radius, float gap) {
        assertThat(Position.of(CELL, 0, 0, 0, 0)
                        .cylinderDistanceTo(radius, 2, Position.of(CELL, x, y, z, 0), radius, 2))
                .isCloseTo(gap, within(1e-4f));
    }

    @Test
    void sineAndCosineAgreeWithTheJdk() {
        new Random(1).doubles(10_000, -30, 30).forEach(angle -> {
            assertThat(Angles.sin(angle)).isCloseTo(StrictMath.sin(angle), within(1e-12));
            assertThat(Angles.cos(angle)).isCloseTo(StrictMath.cos(angle), within(1e-12));
        });
    }

    @Test
    void noUnsoundPositionCanBeMade() {
        assertThatThrownBy(() -> Position.of(CELL, Float.NaN, 0, 0, 0)).hasMessageContaining("not finite");
        assertThatThrownBy(() -> Position.of(CELL, 0, 0, Float.NEGATIVE_INFINITY, 0))
                .hasMessageContaining("not finite");
        assertThatThrownBy(() -> Position.of(CELL, 0, 0, 0, Float.NaN)).hasMessageContaining("heading");
        assertThatThrownBy(() -> Position.of(CELL, 0, 0, 0, 0, 0, 0, 0)).hasMessageContaining("unit length");
        assertThatThrownBy(() -> Position.of(CELL, 0, 0, 0, 1, Float.NaN, 0, 0)).hasMessageContaining("unit length");
        for (int cell : new int[] {0, 0xA9B40000, 0xA9B40041, 0xA9B400FF, 0xA9B4FFFE, 0xFFB40001, 0xA9FF0001}) {
            assertThatThrownBy(() -> Position.of(cell, 0, 0, 0, 0)).hasMessageContaining("not a possible cell");
        }
    }

    private static void assertFrame(FrameView f, double... expected) {
        assertThat(new double[] {f.x(), f.y(), f.z(), f.qw(), f.qx(), f.qy(), f.qz()})
                .containsExactly(expected, within(1e-4));
    }
}

package ac.motion.api.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.space.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
    @Test
    void aPolygonsPlaneFacesWhoeverSeesItAnticlockwise() {
        Plane ramp = Polygon.of(0, 0, 1, 2, 0, 1, 2, 2, 2, 0, 2, 2).plane();

        assertThat(new float[] {ramp.x(), ramp.y(), ramp.z(), ramp.d()})
                .containsExactly(new float[] {0, -0.4472f, 0.8944f, -0.8944f}, within(1e-4f));
    }

    @Test
    void edgesStartWithTheClosingOneAndFaceInward() {
        Polygon square = Polygon.of(0, 0, 0, 2, 0, 0, 2, 2, 0, 0, 2, 0);
        float[] normals = new float[8];
        for (int edge = 0; edge < square.cornerCount(); edge++) {
            normals[2 * edge] = square.edgeNormalX(edge);
            normals[2 * edge + 1] = square.edgeNormalY(edge);
        }

        assertThat(normals).containsExactly(new float[] {1, 0, 0, 1, -1, 0, 0, -1}, within(1e-6f));
    }

    @Test
    void aPolygonWithNoAreaHasZeroNormalsAndNoNaN() {
        Polygon line = Polygon.of(0, 0, 0, 1, 0, 0, 2, 0, 0);

        assertThat(line.plane().distance(1, 2, 3)).isZero();
        assertThat(line.edgeNormalY(1)).isZero();
    }

    @Test
    void aMissingPoseFallsBackToTheFirst() {
        Setup setup = Setup.builder(1)
                .addPart(Mesh.EMPTY)
                .placement(0, List.of(new Frame().setOrigin(1, 0, 0)))
                .placement(3, List.of(new Frame().setOrigin(2, 0, 0)))
                .build();

        assertThat(setup.placementFrame(3, 0).x()).isEqualTo(2);
        assertThat(setup.placementFrame(Setup.RESTING, 0).x()).isEqualTo(1);
        assertThat(setup.placementFrame(3, 1)).isNull();
        assertThat(Setup.builder(1).build().placementFrame(0, 0)).isNull();
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -431602080f})
    void noAbsurdNumberGetsIntoAnAsset(float bad) {
        Frame frame = new Frame().setOrigin(0, bad, 0);
        refused(
                () -> Sphere.of(bad, 0, 0, 1),
                () -> Cylinder.of(0, 0, 0, 1, bad),
                () -> Plane.of(0, 0, 1, bad),
                () -> Box.of(0, 0, 0, 1, bad, 1),
                () -> Polygon.of(0, 0, 0, 1, 0, 0, 0, 1, bad),
                () -> StaticObject.of(1, frame),
                () -> Building.of(1, frame, List.of()),
                () -> HoldingLocation.of(0, frame),
                () -> Setup.builder(1).stepUpHeight(bad),
                () -> Setup.builder(1).placement(0, List.of(frame)),
                () -> Landblock.builder(0).height(0, 0, bad),
                () -> InteriorCell.builder(0x100).frame(frame),
                () -> SceneObject.builder(1).displace(0, bad),
                () -> MotionData.builder().omega(0, 0, bad),
                () -> AnimationRange.of(null, 0, 0, bad),
                () -> AnimationHook.of(HookType.SCALE, 0, bad, 1),
                () -> Animation.builder(1, 1).rootMotion(0, frame));
    }

    @Test
    void noImpossibleSizeIndexOrCellGetsIntoAnAsset() {
        refused(
                () -> Sphere.of(0, 0, 0, -1),
                () -> Box.of(0, 0, 0, 1, -1, 1),
                () -> Polygon.of(0, 0, 0, 1, 0, 0),
                () -> Animation.builder(1, 0),
                () -> AnimationHook.of(HookType.ATTACK, 0, 1),
                () -> Landblock.builder(0xFF000001),
                () -> Landblock.builder(0).terrain(0, 9, 0),
                () -> InteriorCell.builder(0xA9B40001),
                () -> BuildingPortal.of(0xA9B4FFFF, 0),
                () -> {
                    PhysicsNode tree = PhysicsNode.EMPTY;
                    for (int i = 0; i < PhysicsNode.MAX_DEPTH; i++) {
                        tree = PhysicsNode.split(tree.bounds(), tree.plane(), tree, PhysicsNode.EMPTY);
                    }
                });
    }

    private static void refused(Runnable... makers) {
        assertThat(makers)
                .allSatisfy(maker -> assertThatIllegalArgumentException().isThrownBy(maker::run));
    }
}

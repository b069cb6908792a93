package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.PhysicsNode;
import ac.motion.api.asset.Scene;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Layouts that real or edited files have and the synthetic ones lack. */
class LayoutsTest {
    private static final int DOOR = 0x02000015;
    private static final int ANIMATION = 0x03000F00;
    private static final int MESH = 0x01000101;
    private static final int REGION = 0x13000000;

    @TempDir
    Path temp;

    private final Install install = new Install();

    @Test
    void hooksOfNoLengthAndOfBothIdLengthsKeepTheirPlace() {
        RecordBytes record = new RecordBytes().i32(ANIMATION, 2, 0, 1, 4);
        record.i32(0, 0);
        record.i32(5, 1).u8(7).u16(0x1234).u8(0xCD);
        record.i32(5, -1).u8(9).u16(0x8001, 0x2345).u8(0xCD, 0xCD, 0xCD);
        record.i32(21, 0, 0xFFFFFFFE).f32(0.25f, 0.5f, 1);
        install.portal.replace(ANIMATION, record.toArray());

        List<AnimationHook> hooks = defaultAnimation().hooks(0);

        assertThat(hooks).extracting(AnimationHook::direction).containsExactly(0, 1, -1, 0);
        assertThat(hooks.get(0).type()).isEqualTo(HookType.NO_OP);
        assertThat(hooks.subList(1, 4)).extracting(hook -> hook.intValue(0)).containsExactly(7, 9, 0xFFFFFFFE);
        assertThat(hooks.subList(1, 3)).extracting(hook -> hook.intValue(1)).containsExactly(0x01001234, 0x01012345);
        assertThat(hooks.get(3).floatValue(1)).isEqualTo(0.25f);
    }

    @ParameterizedTest
    @CsvSource({"7F, 127", "812C, 300", "C0014523, 0x12345"})
    void aCountMayTakeOneTwoOrFourBytes(String hex, int surfaces) {
        RecordBytes record =
                new RecordBytes().i32(MESH, 0).raw(HexFormat.of().parseHex(hex)).zeros(4 * surfaces);
        install.portal.replace(
                MESH, record.i32(1, 1).u16(0, 0).f32(1, 2, 3).zeros(24).toArray());

        assertThat(install.open(temp).setup(MESH).part(0).box().maxZ()).isEqualTo(3);
    }

    @Test
    void aPortalNodeGetsBoundsAroundItsChildren() {
        RecordBytes record = physicsMesh().tag("PORT").f32(0, 0, 1, 0);
        record.tag("LEAF").i32(0, 0).f32(0, 0, 0, 1).i32(1).u16(0);
        record.tag("BpnN")
                .f32(1, 0, 0, 0)
                .tag("LEAF")
                .i32(1, 2)
                .f32(3, 0, 0, 2)
                .i32(1)
                .u16(0)
                .f32(3, 0, 0, 2);
        install.portal.replace(MESH, record.zeros(12).toArray());

        PhysicsNode root = install.open(temp).setup(MESH).part(0).physicsTree();

        assertThat(root.bounds()).hasToString("Sphere[0.0 0.0 0.0 5.0]");
        assertThat(root.negative().positive()).isSameAs(PhysicsNode.EMPTY);
        assertThat(root.negative().negative().isSolid()).isTrue();
    }

    @Test
    void aTreeMayBeDeepButNotBottomless() {
        install.portal.replace(MESH, chainOf(PhysicsNode.MAX_DEPTH));
        assertThat(install.open(temp).setup(MESH).hasPhysicsTree()).isTrue();

        install.portal.replace(MESH, chainOf(20_000));
        assertThatThrownBy(() -> install.open(temp).setup(MESH)).hasMessageContaining("more than 512 levels deep");
    }

    @ParameterizedTest
    @ValueSource(ints = {36, 32})
    void aRegionOfEitherEraIsRead(int skyObjectSize) {
        RecordBytes record = new RecordBytes()
                .i32(REGION, 1, 3)
                .u16(0xFFFF)
                .i32(3)
                .u8('D', 0xE9, 0x80)
                .zeros(3 + 32 + 1024);
        record.zeros(20 + 4)
                .i32(0, 0, 0, 0x12)
                .zeros(16)
                .i32(1, 0, 0, 1)
                .zeros(skyObjectSize)
                .i32(0);
        record.i32(1, 0, 1, 0x12000002).i32(1, 0, 0, 2, 0, -1).i32(0, 0, 0, 0, 0, 0);
        install.portal.replace(REGION, record.toArray());

        GameFiles files = install.open(temp);

        assertThat(files.files().get(0).describe(REGION).orElseThrow()).containsEntry("name", "D\u00e9\u20ac");
        assertThat(files.scenes(0)).extracting(Scene::id).containsExactly(0x12000002);
        assertThat(files.scenes(1 << 11)).isEmpty();
        assertThat(files.scenes(2 << 11)).isEmpty();
        assertThat(files.scenes(1 << 2)).isEmpty();
    }

    @Test
    void patchesMayBeListedSinglyAndInRuns() {
        install.cell.replace(0xFFFF0001, new RecordBytes().i32(5, 1, -3, 4, 9).toArray());

        assertThat(install.open(temp).files().get(1).describe(0xFFFF0001).orElseThrow())
                .containsEntry("total", 5);
    }

    @Test
    void theLastOfARepeatedKeyWins() {
        RecordBytes record = new RecordBytes().i32(0x09000004, 0x8000003D, 0, 2);
        record.i32(0x003D0003)
                .u8(0, 0, 1, 0)
                .f32(0, 1, 0)
                .i32(0x003D0003)
                .u8(0, 0, 1, 0)
                .f32(0, 2, 0);
        install.portal.replace(0x09000004, record.i32(0, 0).toArray());

        MotionData ready = install.open(temp).table(0x09000004).cycle(MotionCommand.NON_COMBAT, MotionCommand.READY);

        assertThat(ready.velocity().y()).isEqualTo(2);
    }

    @Test
    void anInvalidPartFrameDoesNotCostTheAnimationItsRootMotion() {
        RecordBytes record = new RecordBytes().i32(ANIMATION, 1, 2, 1).f32(0, 0.5f, 0, 1, 0, 0, 0);
        record.f32(Float.NaN, 1, 1, 1, 0, 0, 0).f32(1, 2, 3, 0, 0, 0, 1);
        install.portal.replace(ANIMATION, record.i32(0).toArray());

        Animation animation = defaultAnimation();

        assertThat(animation.rootMotion(0).y()).isEqualTo(0.5f);
        assertThat(animation.partFrame(0, 0, new Frame())).hasToString(new Frame().toString());
        assertThat(animation.partFrame(0, 1, new Frame()))
                .extracting(Frame::z, Frame::qz)
                .containsExactly(3f, 1f);
    }

    private Animation defaultAnimation() {
        install.portal.patch(DOOR, -20, ANIMATION);
        return install.open(temp).setup(DOOR).defaultAnimation();
    }

    /** A mesh of one triangle, textured on both sides, up to where its physics tree starts. */
    private static RecordBytes physicsMesh() {
        RecordBytes record = new RecordBytes().i32(MESH, 1).u8(0).i32(1, 3);
        for (int vertex = 0; vertex < 3; vertex++) {
            record.u16(vertex, 0).f32(vertex & 1, vertex >> 1, 0).zeros(12);
        }
        return record.u8(1).u16(0).u8(3, 0).i32(2, 0).u16(0, 1, 2).zeros(6);
    }

    private static byte[] chainOf(int depth) {
        RecordBytes record = physicsMesh();
        for (int level = 1; level < depth; level++) {
            record.tag("BPnn").f32(0, 0, 1, 0);
        }
        record.tag("LEAF").i32(0, 1).f32(0, 0, 0, 1).i32(1).u16(0);
        return record.zeros(16 * (depth - 1) + 12).toArray();
    }
}

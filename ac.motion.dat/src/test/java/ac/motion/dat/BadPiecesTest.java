package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.SceneObject;
import ac.motion.api.asset.Setup;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that were edited by hand: a rotation that is nearly right is mended, and a bad piece loses only itself. */
class BadPiecesTest {
    private static final int PROPS = 0xA8B4FFFF;
    private static final int PROPS_INFO = 0xA8B4FFFE;
    private static final int FIRST_PROP_W = 28;
    private static final int RUN_ANIMATION = 0x03000002;
    private static final int FIRST_STEP_W = 28;
    private static final int FIRST_PART_W = 16 + 24 * 28 + 12;
    private static final int FIRST_TREE_W = 24;

    @TempDir
    Path temp;

    private final Install install = new Install();
    private final GameFiles sound = GameFiles.open(Install.FIXTURES);
    private final List<AssetException> faults = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(floats = {0.999f, 0.95f, 1.05f})
    void aNearUnitRotationIsNormalisedWhereverItIs(float w) {
        set(install.cell, PROPS_INFO, FIRST_PROP_W, w);
        set(install.cell, 0x01AB0100, 34, w);
        set(install.portal, RUN_ANIMATION, FIRST_STEP_W, w);
        set(install.portal, RUN_ANIMATION, FIRST_PART_W, w, 0, 0, 0);
        set(install.portal, 0x12000001, FIRST_TREE_W, w, 0, 0, 0);
        set(install.portal, 0x02000010, find(install.portal, 0x02000010, 1, 0, 0, 0), w);
        GameFiles files = open();

        assertThat(List.of(
                        files.landblock(PROPS).statics().get(0).frame(),
                        files.interior(0x01AB0100).frame(),
                        run(files).rootMotion(0),
                        run(files).partFrame(0, 0, new Frame()),
                        files.scenes(0x0804).get(0).objects().get(0).baseFrame(),
                        files.setup(0x02000010).placementFrame(0, 0)))
                .allSatisfy(frame -> assertThat(frame.qw()).isCloseTo(1, within(1e-6f)));
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 30, Float.NaN})
    void aBadStaticObjectLeavesItsLandblockWhole(float w) {
        set(install.cell, PROPS_INFO, FIRST_PROP_W, w);

        Landblock block = open().landblock(PROPS);

        assertThat(block.statics()).hasSize(sound.landblock(PROPS).statics().size() - 1);
        assertThat(block.buildings()).hasSize(1);
        assertThat(block.height(0, 0)).isEqualTo(20);
        assertOneFault(PROPS_INFO, "static object 0 is left out");
    }

    @Test
    void aBadBuildingLeavesTheObjects() {
        set(install.cell, PROPS_INFO, find(install.cell, PROPS_INFO, 132, 132, 20), Float.NaN);

        Landblock block = open().landblock(PROPS);

        assertThat(block.buildings()).isEmpty();
        assertThat(block.statics()).hasSameSizeAs(sound.landblock(PROPS).statics());
        assertOneFault(PROPS_INFO, "building 0 is left out");
    }

    @Test
    void unreadableObjectsLeaveTheGround() {
        install.cell.patch(PROPS_INFO, 8, -1);

        assertThat(open().landblock(PROPS).height(0, 0)).isEqualTo(20);
        assertOneFault(PROPS_INFO, "static objects cannot fit");
    }

    @Test
    void aBadHeightLosesOnlyTheLandblocksThatUseIt() {
        set(install.portal, 0x13000000, find(install.portal, 0x13000000, 56, 58, 60), -1);
        GameFiles files = open();

        assertThat(files.landblock(0xA9B4FFFF).height(0, 0)).isEqualTo(20);
        assertThatThrownBy(() -> files.landblock(0xA9B3FFFF)).hasMessageContaining("height 28 of the region's table");
    }

    @ParameterizedTest
    @CsvSource({"50, 0x00000003, portal on polygon 0", "54, 0x00000007, which is no interior cell"})
    void aBadPortalLeavesItsRoom(int offset, int value, String cause) {
        install.cell.patch(0x01AB0100, offset, value);

        assertThat(open().interior(0x01AB0100).portals()).hasSize(2);
        assertOneFault(0x01AB0100, cause);
    }

    @Test
    void aBadVertexLeavesTheRestOfEveryRoom() {
        set(install.portal, 0x0D000002, 36, Float.NaN);
        GameFiles files = open();

        for (int cell = 0x01AB0100; cell <= 0x01AB0108; cell++) {
            assertThat(files.interior(cell).physicsTree().isLeaf())
                    .isEqualTo(sound.interior(cell).physicsTree().isLeaf());
        }
        assertThat(faults).isNotEmpty().allMatch(fault -> fault.problem().contains("polygon"));
    }

    @Test
    void aBadSphereLeavesTheRestOfASetup() {
        set(install.portal, 0x02000001, find(install.portal, 0x02000001, 1.35f, 0.48f) + 4, -1);

        Setup human = open().setup(0x02000001);

        assertThat(human.spheres()).hasSize(1);
        assertThat(human.partCount()).isEqualTo(34);
        assertOneFault(0x02000001, "sphere 1 is left out");
    }

    @Test
    void aBadStepLeavesTheOtherSteps() {
        set(install.portal, RUN_ANIMATION, FIRST_STEP_W, 0);

        Animation run = run(open());

        assertThat(run.rootMotion(0).y()).isZero();
        assertThat(run.rootMotion(1).y()).isEqualTo(run(sound).rootMotion(1).y());
        assertOneFault(RUN_ANIMATION, "root motion step 0 is left out");
    }

    @Test
    void aBadHookLeavesItsAnimation() {
        install.portal.replace(
                RUN_ANIMATION,
                new RecordBytes()
                        .i32(RUN_ANIMATION, 0, 0, 1, 2, 12, 0)
                        .f32(Float.NaN, 1)
                        .i32(6, 0, 1)
                        .toArray());

        assertThat(run(open()).hooks(0)).hasSize(1);
        assertOneFault(RUN_ANIMATION, "a hook of frame 0 is left out");
    }

    @Test
    void aBadCycleLeavesTheRestOfItsTable() {
        set(install.portal, 0x09000003, find(install.portal, 0x09000003, 0, 5, 0), Float.NaN);

        MotionTable table = open().table(0x09000003);

        assertThat(table.cycle(MotionCommand.NON_COMBAT, MotionCommand.RUN_FORWARD))
                .isNull();
        assertThat(table.cycle(MotionCommand.NON_COMBAT, MotionCommand.WALK_FORWARD))
                .isNotNull();
        assertOneFault(0x09000003, "cycle 0x003D0007 is left out");
    }

    @Test
    void aBadRuleLeavesTheRestOfItsScene() {
        set(install.portal, 0x12000001, FIRST_TREE_W, 0, 0, 0, 0);

        List<SceneObject> objects = open().scenes(0x0804).get(0).objects();

        assertThat(objects.get(0).frequency()).isZero();
        assertThat(objects.get(1).frequency())
                .isEqualTo(sound.scenes(0x0804).get(0).objects().get(1).frequency());
        assertOneFault(0x12000001, "object 0 is left out");
    }

    private GameFiles open() {
        return GameFiles.builder().onFault(faults::add).open(install.writeUnder(temp));
    }

    private void assertOneFault(int record, String cause) {
        assertThat(faults).singleElement().satisfies(fault -> {
            assertThat(fault.record()).hasValue(record);
            assertThat(fault.problem()).contains(cause);
        });
    }

    private static Animation run(GameFiles files) {
        return files.table(0x09000001)
                .cycle(MotionCommand.NON_COMBAT, MotionCommand.RUN_FORWARD)
                .animations()
                .get(0)
                .animation();
    }

    private static void set(Install.Image file, int id, int offset, float... values) {
        for (int i = 0; i < values.length; i++) {
            file.patch(id, offset + Float.BYTES * i, Float.floatToRawIntBits(values[i]));
        }
    }

    /** Where a record first holds these floats in a row. */
    private static int find(Install.Image file, int id, float... values) {
        ByteBuffer record = ByteBuffer.wrap(file.record(id));
        ByteBuffer wanted = ByteBuffer.wrap(new RecordBytes().f32(values).toArray());
        int offset = 0;
        while (!record.slice(offset, wanted.limit()).equals(wanted)) {
            offset++;
        }
        return offset;
    }
}

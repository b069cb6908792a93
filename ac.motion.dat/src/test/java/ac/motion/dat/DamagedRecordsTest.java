package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedRecordsTest {
    private static final int NAN = 0x7FC00000;

    @TempDir
    Path temp;

    private final Install install = new Install();

    @ParameterizedTest
    @CsvSource({
        "0x09000001, 0, 0x09000002, it holds the id 0x09000002",
        "0x09000001, 8, -1, a count of 4294967295 styles",
        "0x09000001, 36, 0x7FFFFFFF, a count of 2147483647 cycles",
        "0x02000001, 8, 0x40000000, a count of 1073741824 parts",
        "0x03000001, 8, 0x09249249, parts cannot fit",
        "0x03000001, 12, 4492646, frames cannot fit",
        "0x03000001, 12, 29, 956 bytes are left over",
        "0x03000001, -4, 1000000, hooks cannot fit",
        "0x03000F00, 468, 27, hook of the unknown type 27",
        "0x0D000001, 4, 100000, shapes cannot fit",
        "0x0D000001, 24, 2, vertices are of the unknown type 2",
        "0x12000001, 4, 4, objects cannot fit",
        "0x13000000, 8, 2, version 2",
        "-65535, 0, 2000, it names 2072 patches"
    })
    void aBadRecordIsNamedAndTheFileStaysOpen(int id, int offset, int value, String cause) {
        install.portal.patch(id, offset, value);
        GameFiles files = install.open(temp);

        refused(() -> files.files().get(0).describe(id), Install.PORTAL, id, cause);
        assertThat(files.table(0x09000003)).isNotNull();
    }

    @Test
    void aRecordThatFitsButWouldFillTheHeapIsRefused() throws IOException {
        byte[] hooks = new RecordBytes()
                .i32(0x03000001, 0, 0, 1, 200_000)
                .zeros(8 * 200_000)
                .toArray();
        install.portal.compress(0x03000001, hooks.length, hooks);
        DatFile portal = install.open(temp).files().get(0);

        refused(() -> portal.describe(0x03000001), Install.PORTAL, 0x03000001, "past the 131072 items");
    }

    @Test
    void aNumberThatIsNotFiniteIsShownButNeverUsed() {
        install.portal.patch(0x02000001, -72, NAN);
        GameFiles files = install.open(temp);

        refused(() -> files.setup(0x02000001), Install.PORTAL, 0x02000001, "the height is NaN");
        assertThat(files.files().get(0).describe(0x02000001).orElseThrow()).containsEntry("height", "NaN");
    }

    @ParameterizedTest
    @CsvSource({
        "18, 0x00630002, it refers to shape 99",
        "22, " + NAN + ", must be finite",
        "34, 0, far from unit length"
    })
    void aBadInteriorCellIsRefused(int offset, int value, String cause) {
        install.cell.patch(0x01AB0100, offset, value);
        GameFiles files = install.open(temp);

        refused(() -> files.interior(0x01AB0100), Install.CELL, 0x01AB0100, cause);
        assertThat(files.interior(0x01AB0101)).isNotNull();
    }

    @Test
    void theRecordThatIsBlamedIsTheOneAtFault() {
        install.cell.patch(0x01AB0100, 18, 0x77);
        GameFiles files = install.open(temp);

        refused(() -> files.interior(0x01AB0100), Install.PORTAL, 0x0D000077, "missing");
    }

    @Test
    void aBadAnimationMeshOrSceneIsLeftOutOfWhatRefersToIt() {
        install.portal.patch(0x03000201, 12, -1);
        install.portal.patch(0x01000102, 0, 0);
        install.portal.patch(0x12000001, 4, -1);
        install.portal.patch(0x02000011, 12, 0x01007777);
        GameFiles files = install.open(temp);
        MotionTable table = files.table(0x09000003);

        assertThat(firstAnimation(table, "Ready")).isNull();
        assertThat(firstAnimation(table, "RunForward")).isNotNull();
        assertThat(files.setup(0x02000010).part(0)).isSameAs(Mesh.EMPTY);
        assertThat(files.setup(0x02000011).part(0)).isSameAs(Mesh.EMPTY);
        assertThat(files.scenes(0x0804))
                .extracting(scene -> scene.objects().isEmpty())
                .containsExactly(true, false);
    }

    @Test
    void damageAfterTheHeightTableSparesTheGround() {
        install.portal.replace(0x13000000, Arrays.copyOf(install.portal.record(0x13000000), 2000));
        GameFiles files = install.open(temp);

        assertThat(files.landblock(0xA9B40001).height(0, 0)).isEqualTo(20);
        refused(() -> files.scenes(0x0804), Install.PORTAL, 0x13000000, "byte");
    }

    @Test
    void terrainWhoseInfoHasNotArrivedIsBare() {
        install.cell.patch(0xA9B4FFFF, 4, 1);

        assertThat(install.open(temp).landblock(0xA9B40001).statics()).isEmpty();
    }

    private static Animation firstAnimation(MotionTable table, String substate) {
        return table.cycle(MotionCommand.NON_COMBAT, MotionCommand.named(substate))
                .animations()
                .get(0)
                .animation();
    }

    private static void refused(Runnable read, String file, int id, String cause) {
        assertThatThrownBy(read::run)
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(file + ": record " + CellId.format(id) + ": ")
                .hasMessageContaining(cause);
    }
}

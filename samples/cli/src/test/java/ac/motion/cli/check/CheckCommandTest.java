package ac.motion.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it cannot delete a file that is still mapped")
class CheckCommandTest {
    @TempDir
    private Path folder;

    private final DatBytes portal = DatBytes.portal();
    private final DatBytes cells = DatBytes.cells();

    CheckCommandTest() throws IOException {}

    @Test
    void theFixtureFilesPass() {
        assertThat(Run.of("check", Run.DAT).result().lines().skip(1))
                .containsExactly(
                        "files       client_portal.dat, 134 records, patch 2072",
                        "            client_cell_1.dat, 2,332 records, patch 982",
                        "tables      4 read; 19 basic moves played",
                        "landblocks  2,318 built; a body stood on 2,317; all water: 1",
                        "interiors   2 built, with 11 cells; a body stood in 2",
                        "problems    none");
    }

    @Test
    void eachPlantedFaultIsNamedWithItsRecord() throws IOException {
        portal.patch(0x03000F00, 12, -1); // The number of frames, of an animation that no table uses.
        portal.patch(0x03000002, 16 + 24 * 28 + 12, 0x7FC00000); // A part's rotation, which is decoded late.
        portal.patch(0x02000011, 12, 0x01007777); // The wall's mesh.
        portal.patch(0x09000004, 4, 0x80000049); // The door's default stance.
        cells.patch(0xA8B4FFFE, 28, 0); // The rotation of the first static object.
        cells.patch(0xA8B4FFFE, 44, 0x02007777); // The body of the second.
        cells.patch(0x01AB0100, 54, 0x177); // The cell behind a portal.
        cells.patch(0x01AB0101, 8, 0); // The second copy of a cell's id.
        upend(0xA8B40100);
        upend(0xA8B40101);

        String report = failedCheck();

        assertThat(report).contains("problems    9 kinds").doesNotContain(folder.toString());
        assertNames(report, "frames cannot fit", "1 record: 0x03000F00");
        assertNames(report, "part 0 of frame 0 is invalid", "1 record: 0x03000002");
        assertNames(report, "this GfxObj is missing", "1 record: 0x01007777");
        assertNames(report, "it has no cycle to start in", "1 record: 0x09000004");
        assertNames(report, "static object 0 is left out", "1 record: 0xA8B4FFFE");
        assertNames(report, "the body of its static object, 0x02007777, is missing", "1 record: 0xA8B4FFFE");
        assertNames(report, "the cell behind its portal, 0x01AB0177, is missing", "1 record: 0x01AB0100");
        assertNames(report, "it holds the id 0x00000000", "1 record: 0x01AB0101");
        assertNames(report, "a body can stand in none of the interior cells", "1 record: 0xA8B40100");
    }

    @Test
    void aFaultInManyRecordsTakesTwoLines() throws IOException {
        portal.patch(0x13000000, 8, 2);
        for (int y = 0x40; y < 0x60; y++) {
            cells.patch(0x4000FFFF | (y << 16), 0, y);
        }

        String report = failedCheck();

        assertThat(report.lines()).hasSizeLessThan(15);
        assertNames(report, "version 2", "1 record: 0x13000000");
        assertNames(
                report,
                "it holds the id",
                "32 records: 0x4040FFFF, 0x4041FFFF, 0x4042FFFF, 0x4043FFFF, 0x4044FFFF, ...");
    }

    @Test
    void aDamagedDirectoryLosesOnlyWhatIsUnderIt() throws IOException {
        int root = cells.bytes().getInt(0x160);
        cells.bytes().putInt(root + 4, 7);

        assertThat(failedCheck()).contains("the directory's node at offset 0x00000007 is damaged", "all water: 1");
    }

    @Test
    void aFolderWithoutTheFilesIsOneError() {
        Run.of("check", folder).assertFails(1, "client_portal.dat");
    }

    /** The manual's figures are for {@code -Dcheck.landblocks=65025}, with {@code -Dcheck.folder} to keep the files. */
    @Test
    void filesOfTheGamesProportionsPass() throws IOException {
        int landblocks = Integer.getInteger("check.landblocks", 100);
        int dungeons = (landblocks + 18) / 19;
        Path large = Path.of(System.getProperty("check.folder", folder.toString()));
        LargeCellFile.write(large, landblocks);

        assertThat(Run.of("check", large).result())
                .contains("a body stood on " + Counts.of(landblocks) + ";")
                .contains("with " + Counts.of(216L * dungeons) + " cells; a body stood in " + Counts.of(dungeons));
    }

    /** Stands a room on a corner, which makes its floor and its walls too steep. */
    private void upend(int cell) {
        int rotation = 32 + 2 * cells.record(cell).get(12);
        float[] rolled = {0.888f, 0.325f, 0.325f, 0};
        for (int i = 0; i < rolled.length; i++) {
            cells.patch(cell, rotation + 4 * i, Float.floatToIntBits(rolled[i]));
        }
    }

    private String failedCheck() throws IOException {
        portal.writeTo(folder);
        cells.writeTo(folder);
        Run run = Run.of("check", folder);
        assertThat(run.status()).as(run.out() + run.err()).isOne();
        return run.out();
    }

    private static void assertNames(String report, String problem, String records) {
        assertThat(report).containsPattern("\\Q" + problem + "\\E.*\n    in \\Q" + records + "\\E\n");
    }
}

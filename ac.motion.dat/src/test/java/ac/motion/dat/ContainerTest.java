package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.asset.AssetException;
import ac.motion.api.space.CellId;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContainerTest {
    private static final int TABLE = 0x09000001;
    private static final int FIRST_MESH = 0x01000001;

    private final Install.Image portal = new Install().portal;

    @Test
    void aDirectoryThatLoopsIsAnErrorForWhatLiesBehindTheLoop() {
        portal.set(portal.root(), 0, portal.root());

        refused(FIRST_MESH, "the directory loops");
        assertThatThrownBy(() -> portal.archive().describe()).hasMessageStartingWith("test.dat: the directory loops");
        assertThat(portal.record(TABLE)).hasSize(2052);
    }

    @Test
    void aNodeWithAnAbsurdCountIsRefused() {
        portal.set(portal.get(portal.root(), 0), 248, 62);
        refused(FIRST_MESH, "it counts 62 entries");
    }

    @Test
    void aDamagedIdIsNotTakenForAnAbsentRecord() {
        portal.setEntry(0x01000002, 4, 0x7F000000);

        refused(0x01000002, "out of order");
        assertThatThrownBy(() -> portal.archive().describe()).hasMessageContaining("out of order");
        assertThat(portal.record(0x01000003)).isNotEmpty();
    }

    @Test
    void aLeafMayBeMarkedWithUninitialisedMemory() {
        portal.set(portal.get(portal.root(), 0), 0, 0xCDCDCDCD);

        assertThat(portal.record(0x01000000)).isNull();
        assertThat(portal.archive().describe()).containsEntry("recordCount", 134);
    }

    @ParameterizedTest
    @CsvSource({
        "0, ends after 1020 of 2052 bytes",
        "-2147482624, marked as free",
        "0x7FFFFFFC, outside the file",
        "828400, outside the file",
        "16, outside the file"
    })
    void aBrokenChainCostsOnlyItsRecord(int link, String cause) {
        portal.file.putInt(portal.firstBlock(TABLE), link);

        refused(TABLE, cause);
        assertThat(portal.record(0x09000003)).hasSize(288);
    }

    @Test
    void aChainThatLoopsIsNotReadTwiceOver() {
        int first = portal.firstBlock(TABLE);
        portal.file.putInt(portal.file.getInt(first), first);
        refused(TABLE, "loops");
    }

    @ParameterizedTest
    @CsvSource({"-1, it claims 4294967295 bytes", "0x1000001, a record may have", "900000, more than the whole file"})
    void anAbsurdSizeIsRefusedBeforeItIsAllocated(int size, String cause) {
        portal.setEntry(TABLE, 12, size);
        refused(TABLE, cause);
    }

    @Test
    void aCompressedRecordIsUnpacked() throws IOException {
        byte[] plain = portal.record(TABLE);
        portal.compress(TABLE, plain.length, plain);

        assertThat(portal.record(TABLE)).isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource({"999, does not unpack to the 999", "1001, does not unpack to the 1001", "-1, a record may have"})
    void aCompressedRecordMustHaveTheSizeThatItClaims(int claimed, String cause) throws IOException {
        portal.compress(TABLE, claimed, new byte[1000]);
        refused(TABLE, cause);
    }

    @Test
    void aRecordThatOnlyClaimsToBeCompressedIsRefused() {
        portal.replace(TABLE, new RecordBytes().i32(8, 1, 2, 3).toArray());
        portal.setEntry(TABLE, 0, 1);
        refused(TABLE, "cannot be unpacked");
        portal.setEntry(TABLE, 12, 3);
        refused(TABLE, "too short");
    }

    private void refused(int id, String cause) {
        assertThatThrownBy(() -> portal.record(id))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("test.dat: record " + CellId.format(id) + ": ")
                .hasMessageContaining(cause);
    }
}

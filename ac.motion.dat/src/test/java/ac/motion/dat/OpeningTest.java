package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.asset.AssetException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
    private static final int HUMAN_TABLE = 0x09000001;

    @TempDir
    Path temp;

    private final Install install = new Install();

    @Test
    void aWrongFolderIsNamedWithWhatItLacks() throws IOException {
        refused(temp.resolve("nowhere"), "nowhere: no such folder");
        refused(temp, temp + ": there is no client_portal.dat in this folder");
        refused(Install.FIXTURES.resolve(Install.PORTAL), "client_portal.dat: not a folder");
        Files.copy(Install.FIXTURES.resolve(Install.PORTAL), temp.resolve(Install.PORTAL));
        refused(temp, "there is no client_cell_1.dat in this folder");
    }

    @Test
    void namesMayBeInAnyLetterCase() throws IOException {
        Files.copy(Install.FIXTURES.resolve(Install.PORTAL), temp.resolve("CLIENT_PORTAL.DAT"));
        Files.copy(Install.FIXTURES.resolve(Install.CELL), temp.resolve("Client_Cell_1.dat"));

        assertThat(GameFiles.open(temp).table(HUMAN_TABLE)).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 0x150, 0x400, 400_000, 828_415})
    void aCutFileIsRefused(int length) {
        install.portal.cutTo(length);
        refused(install.writeUnder(temp), "client_portal.dat: cut short");
    }

    @ParameterizedTest
    @CsvSource({
        "0x140, 0, not a DAT file",
        "0x144, 4, impossible block size of 4",
        "0x144, -1, impossible block size",
        "0x14C, 1, it holds data set 1",
        "0x160, 0, node at offset 0x00000000 is damaged",
        "0x160, 0x7FFFFFFF, outside the file"
    })
    void aBadHeaderIsRefused(int offset, int value, String cause) {
        install.cell.file.putInt(offset, value);
        refused(install.writeUnder(temp), "client_cell_1.dat: ", cause);
    }

    @Test
    void filesFromBefore2005AreCalledTooOld() throws IOException {
        install.portal.file.putInt(0x140, 0).putInt(0x12C, 0x5442);
        refused(install.writeUnder(temp), "client_portal.dat: too old");
        Files.write(temp.resolve("portal.dat"), install.portal.file.array());
        refused(temp, "portal.dat: there is no client_portal.dat", "too old");
    }

    @Test
    void filesThatTheGameHasOpenAreReadWithoutALockOrAChange() throws IOException {
        Path folder = install.writeUnder(temp);
        Path portal = folder.resolve(Install.PORTAL);
        FileTime modified = Files.getLastModifiedTime(portal);
        try (FileChannel game = FileChannel.open(portal, StandardOpenOption.READ, StandardOpenOption.WRITE);
                FileLock lock = game.lock(0, 1, false)) {
            assertThat(portal.toFile().setReadOnly()).isTrue();

            // Any lock of the file that the reader asked for would overlap the game's, and be refused.
            assertThat(GameFiles.open(folder).table(HUMAN_TABLE)).isNotNull();
            assertThat(lock.isValid()).isTrue();
        }
        assertThat(Files.getLastModifiedTime(portal)).isEqualTo(modified);
        assertThat(portal).hasBinaryContent(install.portal.file.array());
    }

    private static void refused(Path folder, String... words) {
        assertThatThrownBy(() -> GameFiles.open(folder))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(words);
    }
}

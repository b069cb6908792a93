package ac.motion.dat;

import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.DeflaterOutputStream;

/** The synthetic pair of files in memory, to be changed and then written to a folder. */
final class Install {
    static final Path FIXTURES = Path.of(System.getProperty("fixtures"), "dat");
    static final String PORTAL = "client_portal.dat";
    static final String CELL = "client_cell_1.dat";

    final Image portal = new Image(PORTAL, DataSet.PORTAL);
    final Image cell = new Image(CELL, DataSet.CELL);

    /** Uses a new folder each time, because a file that is still mapped must not be overwritten. */
    Path writeUnder(Path parent) {
        try {
            Path folder = Files.createTempDirectory(parent, "game");
            Files.write(folder.resolve(PORTAL), portal.file.array());
            Files.write(folder.resolve(CELL), cell.file.array());
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    GameFiles open(Path parent) {
        return GameFiles.open(writeUnder(parent));
    }

    /** One file. Places within a chain are given by its first block and a distance into its payload. */
    static final class Image {
        ByteBuffer file;
        private final DataSet dataSet;

        private Image(String name, DataSet dataSet) {
            this.dataSet = dataSet;
            try {
                file = little(Files.readAllBytes(FIXTURES.resolve(name)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        Archive archive() {
            return new Archive("test.dat", file, dataSet);
        }

        byte[] record(int id) {
            return archive().read(id, (entry, bytes) -> bytes);
        }

        int root() {
            return file.getInt(0x160);
        }

        int firstBlock(int id) {
            return archive().read(id, (entry, bytes) -> entry.offset());
        }

        /** The file offset of a byte of a chain. */
        int at(int chain, int distance) {
            int payload = file.getInt(0x144) - 4;
            int block = chain;
            for (int i = 0; i < distance / payload; i++) {
                block = file.getInt(block);
            }
            return block + 4 + distance % payload;
        }

        int get(int chain, int distance) {
            return file.getInt(at(chain, distance));
        }

        void set(int chain, int distance, int value) {
            file.putInt(at(chain, distance), value);
        }

        /** Overwrites 32 bits of a record, at an offset that is counted from its end if negative. */
        void patch(int id, int offset, int value) {
            ByteBuffer bytes = little(record(id));
            replace(
                    id,
                    bytes.putInt(Math.floorMod(offset, bytes.limit()), value).array());
        }

        /** Overwrites a field of a directory entry: 0 flags, 4 id, 8 offset, 12 size. */
        void setEntry(int id, int field, int value) {
            int node = root();
            while (true) {
                int index = 0;
                while (index < get(node, 248) && Integer.compareUnsigned(get(node, 256 + 24 * index), id) < 0) {
                    index++;
                }
                if (index < get(node, 248) && get(node, 256 + 24 * index) == id) {
                    set(node, 252 + 24 * index + field, value);
                    return;
                }
                node = get(node, 4 * index);
            }
        }

        /** Gives a record new bytes, in blocks at the end of the file. */
        void replace(int id, byte[] bytes) {
            int blockSize = file.getInt(0x144);
            int payload = blockSize - 4;
            int first = file.limit();
            file = little(Arrays.copyOf(file.array(), first + (bytes.length / payload + 1) * blockSize));
            for (int done = 0; done < bytes.length; done += payload) {
                int block = first + done / payload * blockSize;
                file.putInt(block, done + payload < bytes.length ? block + blockSize : 0);
                file.put(block + 4, bytes, done, Math.min(payload, bytes.length - done));
            }
            file.putInt(0x148, file.limit());
            setEntry(id, 8, first);
            setEntry(id, 12, bytes.length);
        }

        void compress(int id, int claimedSize, byte[] bytes) throws IOException {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (DeflaterOutputStream zlib = new DeflaterOutputStream(packed)) {
                zlib.write(bytes);
            }
            replace(
                    id,
                    new RecordBytes().i32(claimedSize).raw(packed.toByteArray()).toArray());
            setEntry(id, 0, 1);
        }

        void cutTo(int length) {
            file = little(Arrays.copyOf(file.array(), length));
        }

        private static ByteBuffer little(byte[] bytes) {
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}

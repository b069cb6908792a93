package ac.motion.cli.check;

import ac.motion.cli.Run;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** One of the fixture files in memory, for a test to read and to change. */
final class DatBytes {
    static final int FIRST_BLOCK = 0x400;

    private final String name;
    private final ByteBuffer file;
    private final int index;

    private DatBytes(String name, int index) throws IOException {
        this.name = name;
        this.index = index;
        file = ByteBuffer.wrap(Files.readAllBytes(Run.DAT.resolve(name))).order(ByteOrder.LITTLE_ENDIAN);
    }

    static DatBytes portal() throws IOException {
        return new DatBytes("client_portal.dat", 0);
    }

    static DatBytes cells() throws IOException {
        return new DatBytes("client_cell_1.dat", 1);
    }

    ByteBuffer bytes() {
        return file;
    }

    /** Overwrites 32 bits that lie within one block of a record. */
    void patch(int id, int offset, int value) {
        file.putInt(placeOf(id, offset), value);
    }

    ByteBuffer record(int id) {
        int length = (Integer) GameFiles.open(Run.DAT)
                .files()
                .get(index)
                .describe(id)
                .orElseThrow()
                .get("length");
        ByteBuffer record = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < length; i++) {
            record.put(i, file.get(placeOf(id, i)));
        }
        return record;
    }

    void writeTo(Path folder) throws IOException {
        Files.write(folder.resolve(name), file.array());
    }

    /** A record's first block is the one that starts with its id. */
    private int placeOf(int id, int offset) {
        int blockSize = file.getInt(0x144);
        int block = FIRST_BLOCK;
        while (file.getInt(block + 4) != id) {
            block += blockSize;
        }
        for (int i = 0; i < offset / (blockSize - 4); i++) {
            block = file.getInt(block);
        }
        return block + 4 + offset % (blockSize - 4);
    }
}

package ac.motion.dat.internal.container;

import java.nio.ByteBuffer;

/** The fixed fields at the start of a file. */
record Header(int blockSize, int fileSize, int dataSet, int subset, int freeCount, int root, int engineVersion) {
    static final int END = 0x190;
    static final String TOO_OLD = "too old: files from before June 2005 have another format, which is not supported";

    private static final int START = 0x140;
    private static final int OLD_START = 0x12C;
    private static final int MAGIC = 0x5442;
    private static final int MIN_BLOCK_SIZE = 64;
    private static final int MAX_BLOCK_SIZE = 1 << 20;

    static Header read(ByteBuffer file, DataSet expected) {
        if (file.limit() < END) {
            throw new DamageException("cut short, or not a DAT file: " + file.limit() + " bytes cannot hold a header");
        }
        if (file.getInt(START) != MAGIC) {
            throw new DamageException(
                    file.getInt(OLD_START) == MAGIC ? TOO_OLD : "not a DAT file: no magic number at offset 0x140");
        }
        Header header = new Header(
                file.getInt(0x144),
                file.getInt(0x148),
                file.getInt(0x14C),
                file.getInt(0x150),
                file.getInt(0x15C),
                file.getInt(0x160),
                file.getInt(0x174));
        header.check(file.limit(), expected);
        return header;
    }

    private void check(int actualSize, DataSet expected) {
        if (blockSize < MIN_BLOCK_SIZE || blockSize > MAX_BLOCK_SIZE) {
            throw new DamageException("the header gives an impossible block size of " + blockSize);
        }
        if (Integer.toUnsignedLong(fileSize) > actualSize) {
            throw new DamageException("cut short: the header gives " + Integer.toUnsignedLong(fileSize)
                    + " bytes, but the file has " + actualSize);
        }
        if (dataSet != expected.number) {
            throw new DamageException("the wrong kind of DAT file: it holds data set " + dataSet + ", but "
                    + expected.fileName + " should hold " + expected.number);
        }
    }
}

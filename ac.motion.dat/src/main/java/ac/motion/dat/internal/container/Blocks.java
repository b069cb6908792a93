package ac.motion.dat.internal.container;

import ac.motion.api.space.CellId;
import java.nio.ByteBuffer;

/** Follows chains of blocks. It uses absolute reads alone, so any number of threads may share it. */
final class Blocks {
    private static final int LINK = Integer.BYTES;

    private final ByteBuffer file;
    private final int payload;

    Blocks(ByteBuffer file, int blockSize) {
        this.file = file;
        this.payload = blockSize - LINK;
    }

    /** The first {@code length} bytes of the chain that starts at an offset. */
    byte[] read(int first, int length) {
        if (length > file.limit()) {
            throw new DamageException("its " + length + " bytes are more than the whole file has");
        }
        byte[] bytes = new byte[length];
        int block = first;
        int last = first;
        int count = 0;
        for (int done = 0; done < length; done += payload) {
            int take = Math.min(payload, length - done);
            if (block == 0) {
                throw new DamageException("its chain of blocks ends after " + done + " of " + length + " bytes");
            }
            if (block < Header.END || block > file.limit() - LINK - take) {
                throw new DamageException(
                        "its block at offset " + CellId.format(block) + " is outside the file's data");
            }
            file.get(block + LINK, bytes, done, take);
            last = block;
            count++;
            block = file.getInt(block);
            if (block < 0) {
                throw new DamageException("its block at offset " + CellId.format(last) + " is marked as free");
            }
        }
        refuseLoop(first, last, count);
        return bytes;
    }

    /** Once a chain has come back to a block, every later block is a repeat, so it is enough to look for the last. */
    private void refuseLoop(int first, int last, int count) {
        int block = first;
        for (int i = 1; i < count; i++) {
            if (block == last) {
                throw new DamageException("its chain of blocks loops at offset " + CellId.format(last));
            }
            block = file.getInt(block);
        }
    }
}

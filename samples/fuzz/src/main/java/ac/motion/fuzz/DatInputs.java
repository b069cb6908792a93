package ac.motion.fuzz;

import ac.motion.api.asset.AssetException;
import ac.motion.dat.internal.container.DataSet;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the DAT targets share: small sound files, and the test of a clear error. */
final class DatInputs {
    private static final int BLOCK = 256;
    private static final int PAYLOAD = BLOCK - Integer.BYTES;
    private static final int FIRST_BLOCK = 0x200;
    private static final int NODE_SIZE = 1716;

    private DatInputs() {}

    static void expectClear(AssetException refusal) {
        String message = String.valueOf(refusal.getMessage());
        if (!message.startsWith("fuzzed.dat: ") || message.endsWith("null")) {
            throw new AssertionError("the error does not name the file and the cause", refusal);
        }
    }

    /** A file whose records are all in one leaf, under a line of inner nodes. One id may be marked as compressed. */
    static ByteBuffer file(DataSet dataSet, Map<Integer, byte[]> records, int levels, @Nullable Integer compressed) {
        int blocks = levels * blocks(NODE_SIZE)
                + records.values().stream()
                        .mapToInt(bytes -> blocks(bytes.length))
                        .sum();
        ByteBuffer file = ByteBuffer.allocate(FIRST_BLOCK + blocks * BLOCK).order(ByteOrder.LITTLE_ENDIAN);
        file.position(FIRST_BLOCK);
        byte[] node = new byte[NODE_SIZE];
        ByteBuffer fields = ByteBuffer.wrap(node).order(ByteOrder.LITTLE_ENDIAN);
        fields.putInt(248, records.size()).position(252);
        for (int id : records.keySet().stream().sorted(Integer::compareUnsigned).toList()) {
            byte[] bytes = Objects.requireNonNull(records.get(id));
            fields.putInt(Objects.equals(compressed, id) ? 1 : 0).putInt(id);
            fields.putInt(chain(file, bytes)).putInt(bytes.length).putLong(0);
        }
        int root = chain(file, node);
        for (int level = 1; level < levels; level++) {
            fields.putInt(0, root).putInt(248, 0);
            root = chain(file, node);
        }
        file.putInt(0x140, 0x5442).putInt(0x144, BLOCK).putInt(0x148, file.limit());
        return file.putInt(0x14C, dataSet == DataSet.PORTAL ? 1 : 2)
                .putInt(0x160, root)
                .rewind();
    }

    private static int blocks(int length) {
        return (length + PAYLOAD - 1) / PAYLOAD;
    }

    private static int chain(ByteBuffer file, byte[] bytes) {
        int first = file.position();
        for (int done = 0; done < bytes.length; done += PAYLOAD) {
            int next = file.position() + BLOCK;
            file.putInt(done + PAYLOAD < bytes.length ? next : 0);
            file.put(bytes, done, Math.min(PAYLOAD, bytes.length - done)).position(next);
        }
        return first;
    }
}

package ac.motion.dat.internal.record;

import ac.motion.api.asset.Landblock;
import java.util.List;

/** A landblock's terrain as stored: for each vertex, column by column, a word and an index into the height table. */
public record LandblockRecord(boolean hasInfo, List<Integer> terrain, List<Integer> heights) {
    private static final int VERTICES = Landblock.VERTICES_ACROSS * Landblock.VERTICES_ACROSS;

    public static LandblockRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        LandblockRecord block = new LandblockRecord(
                in.i32() != 0,
                in.repeat("terrain words", VERTICES, 2, in::u16),
                in.repeat("heights", VERTICES, 1, in::u8));
        in.align();
        return in.finish(block);
    }

    Tree describe(Tree tree) {
        return tree.put("hasInfo", hasInfo).put("terrain", terrain).put("heights", heights);
    }
}

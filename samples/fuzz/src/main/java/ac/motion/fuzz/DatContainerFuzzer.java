package ac.motion.fuzz;

import ac.motion.api.asset.AssetException;
import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;

/** Takes the input as a DAT file from its header on: the directory, chains of blocks and compression. */
public final class DatContainerFuzzer {
    private static final int HEADER_AT = 0x140;

    private DatContainerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        ByteBuffer file = ByteBuffer.allocate(HEADER_AT + input.length).put(HEADER_AT, input);
        List<Integer> listed = new ArrayList<>();
        try {
            Archive archive = new Archive("fuzzed.dat", file, DataSet.PORTAL);
            for (int id : new int[] {0, 2, 5, 0x09000001, -1}) {
                isPresent(archive, id);
            }
            archive.describe();
            archive.forEach(entry -> listed.add(entry.id()));
            for (int id : listed) {
                if (!isPresent(archive, id)) {
                    throw new AssertionError(CellId.format(id) + " is listed, but cannot be found");
                }
            }
        } catch (AssetException refused) {
            DatInputs.expectClear(refused);
        }
    }

    public static List<byte[]> seeds(Path unusedFixtures) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(new byte[] {0, 4, 0, 0});
        try (DeflaterOutputStream zlib = new DeflaterOutputStream(packed)) {
            zlib.write(new byte[1024]);
        }
        Map<Integer, byte[]> records = Map.of(1, new byte[600], 2, packed.toByteArray(), 5, new byte[3]);
        List<byte[]> seeds = new ArrayList<>();
        for (int levels = 1; levels <= 3; levels++) {
            byte[] file = DatInputs.file(DataSet.PORTAL, records, levels, 2).array();
            seeds.add(Arrays.copyOfRange(file, HEADER_AT, file.length));
        }
        return seeds;
    }

    private static boolean isPresent(Archive archive, int id) {
        try {
            return archive.read(id, (entry, bytes) -> bytes) != null;
        } catch (AssetException refused) {
            DatInputs.expectClear(refused);
            return true;
        }
    }
}

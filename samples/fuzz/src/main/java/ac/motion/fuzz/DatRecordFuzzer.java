package ac.motion.fuzz;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.Setup;
import ac.motion.api.space.Frame;
import ac.motion.dat.internal.asset.AssetLoader;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import ac.motion.dat.internal.record.RecordType;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes the input as a few records in sound files, and has each described and made into an asset. Each record is a
 * byte whose low bit chooses the file, a 32-bit id, a 16-bit length and that many bytes.
 */
public final class DatRecordFuzzer {
    private static final int PREFIX = 7;
    private static final int MAX_RECORDS = 4;
    private static final int MAX_SEED_RECORD = 30_000;
    private static final int REGION = 0x13000000;

    private DatRecordFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Map<Integer, byte[]> portalRecords = new HashMap<>();
        Map<Integer, byte[]> cellRecords = new HashMap<>();
        ByteBuffer in = ByteBuffer.wrap(input).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < MAX_RECORDS && in.remaining() >= PREFIX; i++) {
            Map<Integer, byte[]> records = (in.get() & 1) == 0 ? portalRecords : cellRecords;
            int id = in.getInt();
            byte[] record = new byte[Math.min(in.getChar(), in.remaining())];
            in.get(record);
            records.put(id, record);
        }
        Archive portal = archive(DataSet.PORTAL, portalRecords);
        Archive cells = archive(DataSet.CELL, cellRecords);
        AssetLoader assets = new AssetLoader(portal, cells, 1 << 14, cellRecords.isEmpty(), fault -> {});
        for (int id : portalRecords.keySet()) {
            attempt(() -> portal.read(id, RecordType.of(DataSet.PORTAL, id)::describe));
            attempt(() -> assets.table(id));
            attempt(() -> pose(assets.setup(id)));
        }
        for (int id : cellRecords.keySet()) {
            attempt(() -> cells.read(id, RecordType.of(DataSet.CELL, id)::describe));
            attempt(() -> assets.interior(id));
            attempt(() -> assets.landblock(id));
        }
        attempt(() -> assets.scenes(0x0804));
    }

    /** Each record of the fixtures alone, and some together with those that they refer to. */
    public static List<byte[]> seeds(Path fixtures) {
        Archive portal = Archive.map(fixtures.resolve("dat/client_portal.dat"), DataSet.PORTAL);
        Archive cells = Archive.map(fixtures.resolve("dat/client_cell_1.dat"), DataSet.CELL);
        List<byte[]> seeds = new ArrayList<>();
        portal.forEach(entry -> {
            if (entry.size() < MAX_SEED_RECORD) {
                seeds.add(framed(portal, entry.id()));
            }
        });
        byte[] animated = framed(portal, 0x02000015);
        ByteBuffer.wrap(animated).order(ByteOrder.LITTLE_ENDIAN).putInt(animated.length - 20, 0x03000F00);
        seeds.add(joined(animated, framed(portal, 0x03000F00)));
        seeds.add(joined(framed(portal, 0x09000004), framed(portal, 0x03000301)));
        seeds.add(joined(framed(portal, 0x02000010), framed(portal, 0x01000102)));
        seeds.add(joined(framed(portal, 0x12000001), framed(portal, REGION)));
        seeds.add(joined(framed(cells, 0xA8B40100), framed(portal, 0x0D000001)));
        seeds.add(joined(framed(cells, 0x01AB0105), framed(cells, 0x01AB0108), framed(portal, 0x0D000002)));
        seeds.add(joined(framed(cells, 0xA8B4FFFE), framed(cells, 0xA8B4FFFF), framed(portal, REGION)));
        seeds.add(joined(framed(cells, 0x01ABFFFE), framed(cells, 0x01ABFFFF), framed(portal, REGION)));
        return seeds;
    }

    /** An animation that was accepted must never fail later, when its part frames are decoded. */
    private static void pose(@Nullable Setup setup) {
        Animation animation = setup == null ? null : setup.defaultAnimation();
        if (animation != null && animation.partCount() > 0) {
            try {
                animation.partFrame(animation.frameCount() - 1, animation.partCount() - 1, new Frame());
            } catch (AssetException late) {
                throw new AssertionError(late);
            }
        }
    }

    private static Archive archive(DataSet dataSet, Map<Integer, byte[]> records) {
        return new Archive("fuzzed.dat", DatInputs.file(dataSet, records, 1, null), dataSet);
    }

    private static void attempt(Runnable read) {
        try {
            read.run();
        } catch (AssetException refused) {
            DatInputs.expectClear(refused);
        }
    }

    private static byte[] framed(Archive archive, int id) {
        byte[] record = Objects.requireNonNull(archive.read(id, (entry, bytes) -> bytes));
        return ByteBuffer.allocate(PREFIX + record.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) (archive.dataSet() == DataSet.PORTAL ? 0 : 1))
                .putInt(id)
                .putChar((char) record.length)
                .put(record)
                .array();
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }
}

package ac.motion.cli.check;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a cell file in the proportions of the game's own. Every landblock is the fixtures' wooded one, and every
 * nineteenth has a dungeon of 24 storeys, each of them the fixtures' dungeon.
 */
final class LargeCellFile {
    private static final int BLOCK = 256;
    private static final int ENTRIES = 61;
    private static final int ROOMS = 9;
    private static final int STOREYS = 24;

    private final ByteBuffer out;
    private final List<int[]> entries = new ArrayList<>();

    private LargeCellFile(int landblocks) {
        out = ByteBuffer.allocate(100_000 + 4000 * landblocks).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Writes it with the fixtures' portal file beside it. The whole map has 65,025 landblocks. */
    static void write(Path folder, int landblocks) throws IOException {
        DatBytes.portal().writeTo(Files.createDirectories(folder));
        LargeCellFile file = new LargeCellFile(landblocks);
        file.fill(DatBytes.cells(), landblocks);
        try (FileChannel channel = FileChannel.open(
                folder.resolve("client_cell_1.dat"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            channel.write(file.out.flip());
        }
    }

    private void fill(DatBytes fixture, int landblocks) {
        out.put(fixture.bytes().array(), 0, DatBytes.FIRST_BLOCK);
        ByteBuffer terrain = fixture.record(0xB0B4FFFF);
        List<ByteBuffer> rooms = new ArrayList<>();
        for (int room = 0; room < ROOMS; room++) {
            rooms.add(fixture.record(0x01AB0100 + room));
        }
        for (int n = 0; n < landblocks; n++) {
            int block = ((n / 255) << 24) | ((n % 255) << 16);
            for (int cell = 0; n % 19 == 0 && cell < ROOMS * STOREYS; cell++) {
                add(onStorey(rooms.get(cell % ROOMS), block + 0x100 + cell, cell / ROOMS));
            }
            add(terrain.putInt(0, block | 0xFFFF));
        }
        int depth = 1;
        while (capacity(depth) < entries.size()) {
            depth++;
        }
        out.putInt(0x160, writeNode(entries, depth)).putInt(0x148, out.position());
    }

    /** A room 20 m lower for each storey, with the ids of that storey. */
    private static ByteBuffer onStorey(ByteBuffer original, int id, int storey) {
        ByteBuffer room = ByteBuffer.wrap(original.array().clone()).order(ByteOrder.LITTLE_ENDIAN);
        int frame = 20 + 2 * room.get(12);
        int portals = frame + 28;
        int visible = portals + 8 * room.get(13);
        room.putInt(0, id).putInt(8, id).putFloat(frame + 8, room.getFloat(frame + 8) - 20 * storey);
        for (int at = portals + 4; at < visible; at += 8) {
            room.putChar(at, (char) (room.getChar(at) + ROOMS * storey));
        }
        for (int at = visible; at < visible + 2 * room.getChar(14); at += 2) {
            room.putChar(at, (char) (room.getChar(at) + ROOMS * storey));
        }
        return room;
    }

    private void add(ByteBuffer record) {
        entries.add(new int[] {0, record.getInt(0), writeChain(record.array()), record.limit(), 0, 1});
    }

    /** Writes a B-tree of so many levels, with the entries spread evenly, and gives the offset of its root. */
    private int writeNode(List<int[]> under, int depth) {
        ByteBuffer node = ByteBuffer.allocate(252 + 24 * ENTRIES).order(ByteOrder.LITTLE_ENDIAN);
        List<int[]> own = depth == 1 ? under : new ArrayList<>();
        int children = depth == 1 ? 0 : under.size() / (capacity(depth - 1) + 1) + 1;
        for (int child = 0; child < children; child++) {
            int from = (int) ((under.size() + 1L) * child / children);
            int to = (int) ((under.size() + 1L) * (child + 1) / children) - 1;
            node.putInt(4 * child, writeNode(under.subList(from, to), depth - 1));
            if (to < under.size()) {
                own.add(under.get(to));
            }
        }
        node.putInt(248, own.size());
        own.forEach(node.position(252).asIntBuffer()::put);
        return writeChain(node.array());
    }

    private static int capacity(int depth) {
        return depth == 0 ? 0 : (ENTRIES + 1) * capacity(depth - 1) + ENTRIES;
    }

    private int writeChain(byte[] bytes) {
        int first = out.position();
        for (int done = 0; done < bytes.length; done += BLOCK - 4) {
            int next = out.position() + BLOCK;
            int count = Math.min(BLOCK - 4, bytes.length - done);
            out.putInt(done + count < bytes.length ? next : 0)
                    .put(bytes, done, count)
                    .position(next);
        }
        return first;
    }
}

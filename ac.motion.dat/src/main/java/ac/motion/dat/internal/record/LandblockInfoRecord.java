package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What stands on a landblock, as stored. Restrictions are from a cell's id to that of the object that guards it. */
public record LandblockInfoRecord(
        int cells, List<PlacedBody> objects, List<Shell> buildings, Map<Integer, Integer> restrictions) {
    private static final int HAS_RESTRICTIONS = 1;

    public static LandblockInfoRecord read(int id, byte[] bytes) {
        RecordReader in = RecordReader.of(id, bytes);
        int cells = in.i32();
        List<PlacedBody> objects = PlacedBody.readList(in);
        int buildingCount = in.u16();
        int flags = in.u16();
        List<Shell> buildings = in.repeat("buildings", buildingCount, 40, () -> Shell.read(in));
        Map<Integer, Integer> restrictions = new LinkedHashMap<>();
        if ((flags & HAS_RESTRICTIONS) != 0) {
            int count = in.u16();
            in.skip(2); // the number of buckets
            for (int left = in.fits("restrictions", count, 8); left > 0; left--) {
                restrictions.put(in.i32(), in.i32());
            }
        }
        return in.finish(new LandblockInfoRecord(cells, objects, buildings, restrictions));
    }

    Tree describe(Tree tree) {
        return tree.put("cells", cells)
                .put("objects", PlacedBody.describe(objects))
                .put("buildings", Tree.each(buildings, Shell::describe))
                .put("restrictions", Tree.byId(restrictions, CellId::format));
    }

    /** A building. */
    public record Shell(PlacedBody body, int leaves, List<Entrance> entrances) {
        private static Shell read(RecordReader in) {
            return new Shell(PlacedBody.read(in), in.i32(), in.list("portals", 8, () -> Entrance.read(in)));
        }

        private Object describe() {
            return body.describe()
                    .put("leaves", leaves)
                    .put("portals", Tree.each(entrances, Entrance::describe))
                    .build();
        }
    }

    /** A building's portal. Cells are given by their numbers within the block. */
    public record Entrance(int flags, int otherCell, int otherPortal, List<Integer> visible) {
        private static Entrance read(RecordReader in) {
            Entrance entrance =
                    new Entrance(in.u16(), in.u16(), in.i16(), in.repeat("visible cells", in.u16(), 2, in::u16));
            in.align();
            return entrance;
        }

        private Object describe() {
            return new Tree()
                    .put("flags", flags)
                    .put("otherCell", otherCell)
                    .put("otherPortal", otherPortal)
                    .put("visible", visible)
                    .build();
        }
    }
}

package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.DamageException;
import java.util.List;

/**
 * What the whole land has in common. Each terrain type has slots, each of which is the index of a scene type or -1, and
 * each scene type is a list of scene ids.
 */
public record RegionRecord(Land land, int mask, List<List<Integer>> sceneTypes, List<List<Integer>> terrainSlots) {
    public static final int ID = 0x13000000;

    private static final int VERSION = 3;
    private static final int HAS_SOUNDS = 1;
    private static final int HAS_SCENES = 2;
    private static final int HAS_SKY = 0x10;
    private static final int HAS_MISC = 0x200;
    private static final int SKY_OBJECT_SIZE = 36;
    private static final int SKY_OBJECT_SIZE_BEFORE_2012 = 32;

    /** The start of the record, which is all that terrain needs. */
    public record Land(int number, String name, Floats heights) {
        private static Land read(RecordReader in) {
            int number = in.i32();
            int version = in.i32();
            if (version != VERSION) {
                throw in.damage("it is of version " + version + ", but only " + VERSION + " is known");
            }
            String name = in.string();
            in.skip(32); // the sizes of the world and its cells, which are constants to the client
            return new Land(number, name, in.floats(256));
        }
    }

    /** Reads no further than the heights, so that damage to the rest does not take the ground away. */
    public static Land readLand(int id, byte[] bytes) {
        return Land.read(RecordReader.of(id, bytes));
    }

    /** Nothing marks the older layout, except that the newer one does not fit it. */
    public static RegionRecord read(int id, byte[] bytes) {
        try {
            return read(RecordReader.of(id, bytes), SKY_OBJECT_SIZE);
        } catch (DamageException asNewer) {
            try {
                return read(RecordReader.of(id, bytes), SKY_OBJECT_SIZE_BEFORE_2012);
            } catch (DamageException asOlder) {
                throw asNewer;
            }
        }
    }

    Tree describe(Tree tree) {
        return tree.put("number", land.number)
                .put("version", VERSION)
                .put("name", land.name)
                .put("heightTable", land.heights)
                .put("partsMask", mask)
                .put("sceneTypes", Tree.each(sceneTypes, ids -> Tree.each(ids, CellId::format)))
                .put("terrainSceneTypes", terrainSlots);
    }

    private static RegionRecord read(RecordReader in, int skyObjectSize) {
        Land land = Land.read(in);
        skipCalendar(in);
        int mask = in.i32();
        if ((mask & HAS_SKY) != 0) {
            skipSky(in, skyObjectSize);
        }
        if ((mask & HAS_SOUNDS) != 0) {
            in.forEach("sound tables", 8, () -> {
                in.skip(4);
                in.skipList("sounds", 20);
            });
        }
        List<List<Integer>> sceneTypes =
                (mask & HAS_SCENES) != 0 ? in.list("scene types", 8, () -> sceneType(in)) : List.of();
        List<List<Integer>> slots = in.list("terrain types", 12, () -> terrainType(in));
        skipLandSurface(in);
        in.skip((mask & HAS_MISC) != 0 ? 24 : 0);
        return in.finish(new RegionRecord(land, mask, sceneTypes, slots));
    }

    private static List<Integer> sceneType(RecordReader in) {
        in.skip(4); // its ambient sounds
        return in.list("scenes", 4, in::i32);
    }

    private static List<Integer> terrainType(RecordReader in) {
        in.string();
        in.skip(4); // its colour
        return in.list("scene slots", 4, in::i32);
    }

    private static void skipCalendar(RecordReader in) {
        skipNamed(in, 20);
        in.forEach("times of day", 12, () -> skipNamed(in, 8));
        in.forEach("weekdays", 4, () -> skipNamed(in, 0));
        in.forEach("seasons", 8, () -> skipNamed(in, 4));
    }

    private static void skipSky(RecordReader in, int skyObjectSize) {
        in.skip(16);
        in.forEach("kinds of day", 16, () -> {
            skipNamed(in, 4);
            in.skipList("sky objects", skyObjectSize);
            in.forEach("sky times", 48, () -> {
                in.skip(44);
                in.skipList("sky changes", 24);
            });
        });
    }

    private static void skipLandSurface(RecordReader in) {
        int kind = in.i32();
        if (kind != 0) {
            throw in.damage("its land surface is of kind " + kind + ", which is too old or unknown");
        }
        in.skip(4);
        in.skipList("corner maps", 8);
        in.skipList("side maps", 8);
        in.skipList("road maps", 8);
        in.skipList("terrain textures", 44);
    }

    private static void skipNamed(RecordReader in, int bytesBeforeName) {
        in.skip(bytesBeforeName);
        in.string();
    }
}

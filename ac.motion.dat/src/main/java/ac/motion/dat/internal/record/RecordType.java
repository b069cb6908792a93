package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.DataSet;
import ac.motion.dat.internal.container.Entry;
import java.util.Map;
import java.util.zip.CRC32;

/** The kinds of record, which are told by file and id. Those that motion does not use are named but not decoded. */
public enum RecordType {
    GFX_OBJ("GfxObj"),
    SETUP("Setup"),
    ANIMATION("Animation"),
    SURFACE("Surface"),
    MOTION_TABLE("MotionTable"),
    ENVIRONMENT("Environment"),
    DEGRADE_INFO("GfxObjDegradeInfo"),
    SCENE("Scene"),
    REGION("Region"),
    LANDBLOCK("Landblock"),
    LANDBLOCK_INFO("LandblockInfo"),
    ENV_CELL("EnvCell"),
    ITERATION("Iteration"),
    OTHER("Other");

    private static final int ITERATION_ID = 0xFFFF0001;

    private final String label;

    RecordType(String label) {
        this.label = label;
    }

    public static RecordType of(DataSet dataSet, int id) {
        if (id == ITERATION_ID) {
            return ITERATION;
        }
        if (dataSet == DataSet.CELL) {
            return switch (CellId.number(id)) {
                case 0xFFFF -> LANDBLOCK;
                case 0xFFFE -> LANDBLOCK_INFO;
                default -> CellId.isInterior(id) ? ENV_CELL : OTHER;
            };
        }
        return switch (id >>> 24) {
            case 0x01 -> GFX_OBJ;
            case 0x02 -> SETUP;
            case 0x03 -> ANIMATION;
            case 0x08 -> SURFACE;
            case 0x09 -> MOTION_TABLE;
            case 0x0D -> ENVIRONMENT;
            case 0x11 -> DEGRADE_INFO;
            case 0x12 -> SCENE;
            case 0x13 -> REGION;
            default -> OTHER;
        };
    }

    /** Its name in lists and messages. */
    public String label() {
        return label;
    }

    /** What the directory says of a record. */
    public Map<String, Object> summarise(Entry entry) {
        return new Tree()
                .id("id", entry.id())
                .put("length", entry.size())
                .put("iteration", entry.iteration())
                .put("type", label)
                .build();
    }

    /** A record's decoded values, after what the directory says and a checksum. */
    public Map<String, Object> describe(Entry entry, byte[] bytes) {
        int id = entry.id();
        CRC32 crc = new CRC32();
        crc.update(bytes);
        Tree tree = new Tree()
                .id("id", id)
                .put("length", bytes.length)
                .put("compressedLength", entry.compressed() ? entry.size() : null)
                .id("crc32", (int) crc.getValue())
                .put("iteration", entry.iteration())
                .put("type", label);
        Tree described = switch (this) {
            case GFX_OBJ -> GfxObjRecord.read(id, bytes).describe(tree);
            case SETUP -> SetupRecord.read(id, bytes).describe(tree);
            case ANIMATION -> AnimationRecord.read(id, bytes).describe(tree);
            case MOTION_TABLE -> MotionTableRecord.read(id, bytes).describe(tree);
            case ENVIRONMENT -> EnvironmentRecord.read(id, bytes).describe(tree);
            case SCENE -> SceneRecord.read(id, bytes).describe(tree);
            case REGION -> RegionRecord.read(id, bytes).describe(tree);
            case LANDBLOCK -> LandblockRecord.read(id, bytes).describe(tree);
            case LANDBLOCK_INFO -> LandblockInfoRecord.read(id, bytes).describe(tree);
            case ENV_CELL -> EnvCellRecord.read(id, bytes).describe(tree);
            case ITERATION -> tree.put("total", patchTotal(bytes));
            case SURFACE, DEGRADE_INFO, OTHER -> tree;
        };
        return described.build();
    }

    /** Reads the set of patches applied, whose items are single patches, or a negated length and a first patch. */
    private static int patchTotal(byte[] bytes) {
        RecordReader in = new RecordReader(bytes);
        int total = in.i32();
        long named = 0;
        while (named < total) {
            long item = in.i32();
            if (item < 0) {
                in.skip(Integer.BYTES);
            }
            named += item < 0 ? -item : 1;
        }
        if (named != total) {
            throw in.damage("it names " + named + " patches, but its total is " + total);
        }
        return in.finish(total);
    }
}

package ac.motion.api.asset;

import ac.motion.api.space.CellId;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A game file or one of its records cannot be used. The message names the file, the record and the cause. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The file's path. */
    private final String file;

    /** The record's id, if one record is at fault. */
    private final @Nullable Integer record;

    /** The cause. */
    private final String problem;

    /** A fault of a whole file or folder. */
    public AssetException(String file, String problem) {
        super(file + ": " + problem);
        this.file = file;
        this.record = null;
        this.problem = problem;
    }

    /** A fault of one record; the file's other records may still be read. */
    public AssetException(String file, int record, String problem) {
        super(file + ": record " + CellId.format(record) + ": " + problem);
        this.file = file;
        this.record = record;
        this.problem = problem;
    }

    /**
     * The path of the file or folder.
     *
     * @since 0.2.0
     */
    public String file() {
        return file;
    }

    /**
     * The id of the record, unless the fault is the whole file's.
     *
     * @since 0.2.0
     */
    public OptionalInt record() {
        return record == null ? OptionalInt.empty() : OptionalInt.of(record);
    }

    /**
     * The cause alone, without the file and the record.
     *
     * @since 0.2.0
     */
    public String problem() {
        return problem;
    }
}

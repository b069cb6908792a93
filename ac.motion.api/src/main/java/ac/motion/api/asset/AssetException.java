package ac.motion.api.asset;

import ac.motion.api.space.CellId;

/** A game file or one of its records cannot be used. The message names the file, the record and the cause. */
public final class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A fault of a whole file or folder. */
    public AssetException(String file, String problem) {
        super(file + ": " + problem);
    }

    /** A fault of one record; the file's other records may still be read. */
    public AssetException(String file, int record, String problem) {
        this(file, "record " + CellId.format(record) + ": " + problem);
    }
}

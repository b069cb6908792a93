package ac.motion.api.spi;

import ac.motion.api.asset.TableSource;

/** Supplies motion tables. Every provider is asked in turn, until one has the table. */
public interface MotionTableProvider extends Provider {
    /** The tables for one world, which closes the result if that is {@link AutoCloseable}. */
    TableSource open(WorldContext world);
}

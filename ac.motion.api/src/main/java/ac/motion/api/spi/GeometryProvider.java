package ac.motion.api.spi;

import ac.motion.api.asset.GeometrySource;

/** Supplies setups, terrain and interiors. Every provider is asked in turn, until one has the record. */
public interface GeometryProvider extends Provider {
    /** The geometry for one world, which closes the result if that is {@link AutoCloseable}. */
    GeometrySource open(WorldContext world);
}

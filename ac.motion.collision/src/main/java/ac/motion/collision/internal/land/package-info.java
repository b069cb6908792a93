/** The fixed world: landblocks, rooms and what stands in them, and which of their cells a shape is in. */
package ac.motion.collision.internal.land;

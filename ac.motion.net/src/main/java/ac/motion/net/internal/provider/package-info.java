/**
 * The transports that a world finds by itself. The exported classes do not carry {@code AutoService}, because the
 * compiler of a user who lacks that annotation would warn of it.
 */
package ac.motion.net.internal.provider;

/** Packets: headers, checksums, duplicates and fragments. */
package ac.motion.net.internal.packet;

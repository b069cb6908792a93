/** Reads the game's DAT files. Start at {@link ac.motion.dat.GameFiles}. */
package ac.motion.dat;

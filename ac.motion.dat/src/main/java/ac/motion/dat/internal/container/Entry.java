package ac.motion.dat.internal.container;

/** What the directory says of one record. The offset is that of its first block, and the size is as stored. */
public record Entry(int id, boolean compressed, int offset, long size, int iteration) {}

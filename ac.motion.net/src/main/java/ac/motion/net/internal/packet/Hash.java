package ac.motion.net.internal.packet;

import ac.motion.net.internal.wire.LittleEndian;

/** The sum from which checksums are made. */
final class Hash {
    private Hash() {}

    static int of(byte[] data, int offset, int length) {
        int sum = length << 16;
        int end = offset + length;
        int at = offset;
        for (; at + 4 <= end; at += 4) {
            sum += LittleEndian.i32(data, at);
        }
        for (int shift = 24; at < end; at++, shift -= 8) {
            sum += (data[at] & 0xFF) << shift;
        }
        return sum;
    }
}

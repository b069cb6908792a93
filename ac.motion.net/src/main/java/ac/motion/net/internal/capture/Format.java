package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.LittleEndian;
import org.jspecify.annotations.Nullable;

/** What a file is, by its first bytes. */
public enum Format {
    PCAP,
    PCAPNG,
    GZIP,
    ZIP;

    public static final int MAGIC_BYTES = 4;

    public static @Nullable Format of(byte[] head) {
        if (head.length < MAGIC_BYTES) {
            return null;
        }
        return switch (LittleEndian.i32(head, 0)) {
            case 0xA1B2C3D4, 0xD4C3B2A1, 0xA1B23C4D, 0x4D3CB2A1 -> PCAP;
            case 0x0A0D0D0A -> PCAPNG;
            case 0x04034B50 -> ZIP;
            default -> LittleEndian.u16(head, 0) == 0x8B1F ? GZIP : null;
        };
    }
}

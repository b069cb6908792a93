package ac.motion.net.internal.capture;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The classic capture format, in either byte order and with micro- or nanoseconds. */
final class PcapReader implements CaptureRecords {
    private static final int MICROSECONDS = 0xA1B2C3D4;
    private static final int NANOSECONDS = 0xA1B23C4D;

    private final InputStream in;
    private final ByteBuffer header = ByteBuffer.allocate(24);
    private final int linkType;
    private final long nanosPerUnit;

    PcapReader(InputStream in) throws IOException {
        this.in = in;
        CaptureRecords.fill(in, header, 24);
        if (header.getInt(0) != MICROSECONDS && header.getInt(0) != NANOSECONDS) {
            header.order(ByteOrder.LITTLE_ENDIAN);
        }
        nanosPerUnit = header.getInt(0) == NANOSECONDS ? 1 : 1000;
        linkType = header.getInt(20) & 0xFFFF;
    }

    @Override
    public boolean read(CaptureRecord record) throws IOException {
        if (!CaptureRecords.fillOrEnd(in, header, 16)) {
            return false;
        }
        record.linkType = linkType;
        record.nanos = unsigned(0) * CaptureClock.SECOND + unsigned(4) * nanosPerUnit;
        // The original length is not looked at: in-game loggers forge it.
        record.readFrame(in, unsigned(8));
        return true;
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(header.getInt(at));
    }
}

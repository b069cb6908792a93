package ac.motion.net.internal.capture;

import ac.motion.net.internal.wire.WireLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The block-structured capture format. It always steps by a block's own length. */
final class PcapngReader implements CaptureRecords {
    private static final int SECTION = 0x0A0D0D0A;
    private static final int INTERFACE = 1;
    private static final int SIMPLE_PACKET = 3;
    private static final int ENHANCED_PACKET = 6;
    private static final int BYTE_ORDER_MARK = 0x1A2B3C4D;
    private static final int FRAMING_BYTES = 12;
    private static final int END_OF_OPTIONS = 0;
    private static final int TIME_UNIT_OPTION = 9;
    private static final int TIME_OFFSET_OPTION = 14;
    private static final int MICROSECONDS = 6;

    private final InputStream in;
    private final ByteBuffer fields = ByteBuffer.allocate(20);
    private final List<Interface> interfaces = new ArrayList<>();
    private long blockBytes;
    private long bodyLeft;
    private long lastNanos;

    /** A source of packets. Its time unit is a negative power of ten, or of two if the top bit is set. */
    private record Interface(int linkType, int timeUnit, long offsetSeconds) {
        long nanos(long ticks) {
            if ((timeUnit & 0x80) != 0) {
                int bits = Math.min(timeUnit & 0x7F, Long.SIZE - 1);
                double fraction = Math.scalb((double) (ticks & ((1L << bits) - 1)), -bits);
                return (offsetSeconds + (ticks >>> bits)) * CaptureClock.SECOND
                        + Math.round(fraction * CaptureClock.SECOND);
            }
            long nanos = ticks;
            for (int digits = timeUnit; digits != 9; digits += digits < 9 ? 1 : -1) {
                nanos = digits < 9 ? nanos * 10 : Long.divideUnsigned(nanos, 10);
            }
            return offsetSeconds * CaptureClock.SECOND + nanos;
        }
    }

    PcapngReader(InputStream in) {
        this.in = in;
    }

    @Override
    public boolean read(CaptureRecord record) throws IOException {
        while (CaptureRecords.fillOrEnd(in, fields, 8)) {
            int type = startBlock();
            switch (type) {
                case INTERFACE -> readInterface();
                case SIMPLE_PACKET -> readSimplePacket(record);
                case ENHANCED_PACKET -> readEnhancedPacket(record);
                default -> {}
            }
            endBlock();
            if (type == SIMPLE_PACKET || type == ENHANCED_PACKET) {
                record.nanos = lastNanos;
                return true;
            }
        }
        return false;
    }

    private int startBlock() throws IOException {
        int type = fields.getInt(0);
        int length = fields.getInt(4);
        int bodyRead = 0;
        if (type == SECTION) {
            CaptureRecords.fill(in, fields, 4);
            bodyRead = 4;
            if (fields.getInt(0) != BYTE_ORDER_MARK) {
                fields.order(
                        fields.order().equals(ByteOrder.BIG_ENDIAN) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
                length = Integer.reverseBytes(length);
            }
            if (fields.getInt(0) != BYTE_ORDER_MARK) {
                throw new IOException("a pcapng section has no byte order mark");
            }
            interfaces.clear();
        }
        blockBytes = Integer.toUnsignedLong(length);
        bodyLeft = blockBytes - FRAMING_BYTES - bodyRead;
        if (bodyLeft < 0 || blockBytes % 4 != 0) {
            throw new IOException("a block cannot be " + blockBytes + " bytes long");
        }
        return type;
    }

    private void endBlock() throws IOException {
        skip(bodyLeft);
        CaptureRecords.fill(in, fields, 4);
        if (unsigned(0) != blockBytes) {
            throw new IOException("a block starts with the length " + blockBytes + ", but ends with " + unsigned(0));
        }
    }

    private void readInterface() throws IOException {
        if (interfaces.size() == WireLimits.INTERFACES) {
            throw new IOException("a section has more than the limit of " + WireLimits.INTERFACES + " interfaces");
        }
        if (!take(8)) {
            throw new IOException("an interface's block is too short");
        }
        int linkType = fields.getChar(0);
        int timeUnit = MICROSECONDS;
        long offsetSeconds = 0;
        while (take(4) && fields.getChar(0) != END_OF_OPTIONS) {
            int code = fields.getChar(0);
            int length = fields.getChar(2);
            if (code == TIME_UNIT_OPTION && length == 1 && take(4)) {
                timeUnit = fields.get(0) & 0xFF;
            } else if (code == TIME_OFFSET_OPTION && length == 8 && take(8)) {
                offsetSeconds = fields.getLong(0);
            } else {
                skip(Math.min(bodyLeft, (length + 3) & ~3));
            }
        }
        interfaces.add(new Interface(linkType, timeUnit, offsetSeconds));
    }

    private void readSimplePacket(CaptureRecord record) throws IOException {
        if (take(4)) {
            readFrame(record, 0, Math.min(unsigned(0), bodyLeft));
        } else {
            record.fault = "its block is too short";
        }
    }

    private void readEnhancedPacket(CaptureRecord record) throws IOException {
        if (!take(20)) {
            record.fault = "its block is too short";
            return;
        }
        long source = unsigned(0);
        if (source < interfaces.size()) {
            lastNanos = interfaces.get((int) source).nanos((unsigned(4) << 32) | unsigned(8));
        }
        readFrame(record, source, unsigned(12));
    }

    private void readFrame(CaptureRecord record, long source, long bytes) throws IOException {
        if (source >= interfaces.size()) {
            record.fault = "its interface " + source + " has not been described";
        } else if (bytes > bodyLeft) {
            record.fault = "it claims " + bytes + " bytes, but its block has " + bodyLeft;
        } else {
            record.linkType = interfaces.get((int) source).linkType;
            record.readFrame(in, bytes);
            bodyLeft -= bytes;
        }
    }

    /** Reads the next fields of the block's body, if it has that many bytes left. */
    private boolean take(int bytes) throws IOException {
        if (bodyLeft < bytes) {
            return false;
        }
        CaptureRecords.fill(in, fields, bytes);
        bodyLeft -= bytes;
        return true;
    }

    private void skip(long bytes) throws IOException {
        in.skipNBytes(bytes);
        bodyLeft -= bytes;
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(fields.getInt(at));
    }
}

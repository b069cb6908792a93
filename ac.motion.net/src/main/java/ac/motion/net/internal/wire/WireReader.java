package ac.motion.net.internal.wire;

import java.nio.charset.Charset;
import org.joml.Vector3f;

/** Reads one message from its first byte on. Reading past its end throws {@link BadInput}. */
public final class WireReader {
    static final Charset TEXT = Charset.forName("windows-1252");

    private final byte[] data;
    private final int start;
    private final int end;
    private int at;

    public WireReader(byte[] data, int offset, int length) {
        this(data, offset, offset, offset + length);
    }

    private WireReader(byte[] data, int start, int at, int end) {
        this.data = data;
        this.start = start;
        this.at = at;
        this.end = end;
    }

    public int remaining() {
        return end - at;
    }

    public int u8() {
        return data[take(1)] & 0xFF;
    }

    public int u16() {
        return LittleEndian.u16(data, take(2));
    }

    public int i32() {
        return LittleEndian.i32(data, take(4));
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public float f32() {
        return Float.intBitsToFloat(i32());
    }

    public double f64() {
        return Double.longBitsToDouble(LittleEndian.i64(data, take(8)));
    }

    public Vector3f vector() {
        return new Vector3f(f32(), f32(), f32());
    }

    /** Skips a number that takes two bytes, or four if its top bit is set. */
    public void skipPacked() {
        if ((u16() & 0x8000) != 0) {
            skip(2);
        }
    }

    public String string() {
        int shortLength = u16();
        long length = shortLength == 0xFFFF ? u32() : shortLength;
        String text = new String(data, take(length), (int) length, TEXT);
        align();
        return text;
    }

    /** The count of a list whose items take at least so many bytes, checked against the bytes that are left. */
    public int listCount(int itemBytes) {
        long count = u32();
        require(count * itemBytes);
        return (int) count;
    }

    /** The count of a table, whose entries each start with a 32-bit key. */
    public int tableCount() {
        int count = u16();
        skip(2);
        return count;
    }

    public void skip(long bytes) {
        take(bytes);
    }

    /** Moves on to a multiple of four bytes from the start of the message. */
    public void align() {
        skip((start - at) & 3);
    }

    /** Hands the next bytes to a reader of their own, and moves past them. */
    public WireReader slice(long bytes) {
        int from = take(bytes);
        return new WireReader(data, start, from, at);
    }

    private int take(long bytes) {
        require(bytes);
        int from = at;
        at += (int) bytes;
        return from;
    }

    private void require(long bytes) {
        if (bytes > remaining()) {
            throw new BadInput(
                    Drop.MALFORMED_MESSAGE,
                    "it needs " + bytes + " bytes at offset " + (at - start) + ", but has " + remaining());
        }
    }
}

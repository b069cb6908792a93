package ac.motion.net.internal.wire;

import java.util.Arrays;
import org.joml.Vector3fc;

/** Collects the bytes of a message or a packet. */
public final class WireWriter {
    private byte[] data = new byte[96];
    private int size;

    public WireWriter u8(int value) {
        int at = grow(1);
        data[at] = (byte) value;
        return this;
    }

    public WireWriter u16(int value) {
        return u8(value).u8(value >> 8);
    }

    public WireWriter i32(int value) {
        int at = grow(4);
        LittleEndian.putI32(data, at, value);
        return this;
    }

    public WireWriter f32(float value) {
        return i32(Float.floatToRawIntBits(value));
    }

    public WireWriter vector(Vector3fc value) {
        return f32(value.x()).f32(value.y()).f32(value.z());
    }

    /** Writes text in the game's character set, with a question mark for whatever that lacks. */
    public WireWriter string(String text) {
        byte[] bytes = text.getBytes(WireReader.TEXT);
        u16(Math.min(bytes.length, 0xFFFF));
        if (bytes.length >= 0xFFFF) {
            i32(bytes.length);
        }
        return bytes(bytes).align();
    }

    public WireWriter bytes(byte[] bytes) {
        return bytes(bytes, 0, bytes.length);
    }

    public WireWriter bytes(byte[] bytes, int offset, int length) {
        int at = grow(length);
        System.arraycopy(bytes, offset, data, at, length);
        return this;
    }

    /** Writes zeros up to a multiple of four bytes. */
    public WireWriter align() {
        grow(-size & 3);
        return this;
    }

    public int size() {
        return size;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(data, size);
    }

    private int grow(int bytes) {
        int at = size;
        size += bytes;
        if (size > data.length) {
            data = Arrays.copyOf(data, Math.max(size, 2 * data.length));
        }
        return at;
    }
}

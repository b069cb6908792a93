package ac.motion.dat;

import java.io.ByteArrayOutputStream;

/** Writes a record's fields. */
final class RecordBytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    RecordBytes u8(int... values) {
        for (int value : values) {
            out.write(value);
        }
        return this;
    }

    RecordBytes u16(int... values) {
        for (int value : values) {
            u8(value, value >> 8);
        }
        return this;
    }

    RecordBytes i32(int... values) {
        for (int value : values) {
            u16(value, value >> 16);
        }
        return this;
    }

    RecordBytes f32(float... values) {
        for (float value : values) {
            i32(Float.floatToRawIntBits(value));
        }
        return this;
    }

    RecordBytes tag(String letters) {
        return u8(letters.charAt(3), letters.charAt(2), letters.charAt(1), letters.charAt(0));
    }

    RecordBytes zeros(int count) {
        return raw(new byte[count]);
    }

    RecordBytes raw(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    byte[] toArray() {
        return out.toByteArray();
    }
}

package ac.motion.dat.internal.record;

import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.DamageException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A cursor over one record's bytes. It reads nothing past the end, and believes no count that the bytes cannot hold. */
public final class RecordReader {
    static final int FRAME_SIZE = 28;

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** Objects take up to forty times the room of their bytes, so the size of a record alone does not spare the heap. */
    private static final int MAX_ITEMS = 1 << 17;

    private static final int INDICES_PER_ITEM = 8;

    private final ByteBuffer bytes;
    private long indicesLeft = (long) MAX_ITEMS * INDICES_PER_ITEM;

    RecordReader(byte[] record) {
        bytes = ByteBuffer.wrap(record).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A reader that stands after the id with which a record starts. */
    static RecordReader of(int id, byte[] record) {
        RecordReader in = new RecordReader(record);
        in.expectId(id);
        return in;
    }

    void expectId(int id) {
        int stored = i32();
        if (stored != id) {
            throw damage("it holds the id " + CellId.format(stored));
        }
    }

    /** Passes on what was read, if that took all the bytes: any that are left mean that the layout was misread. */
    <T> T finish(T result) {
        if (bytes.hasRemaining()) {
            throw damage(bytes.remaining() + " bytes are left over");
        }
        return result;
    }

    DamageException damage(String problem) {
        return new DamageException(problem + " (at byte " + bytes.position() + " of " + bytes.limit() + ")");
    }

    int position() {
        return bytes.position();
    }

    int u8() {
        return Byte.toUnsignedInt(need(Byte.BYTES).get());
    }

    int u16() {
        return need(Character.BYTES).getChar();
    }

    int i16() {
        return need(Short.BYTES).getShort();
    }

    int i32() {
        return need(Integer.BYTES).getInt();
    }

    float f32() {
        return need(Float.BYTES).getFloat();
    }

    Floats floats(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = f32();
        }
        return new Floats(values);
    }

    Floats frame() {
        return floats(FRAME_SIZE / Float.BYTES);
    }

    /** A number in one, two or four bytes, as the top bits of the first say. */
    int varint() {
        int first = u8();
        if (first < 0x80) {
            return first;
        }
        int high = ((first & 0x3F) << 8) | u8();
        return first < 0xC0 ? high : (high << 16) | u16();
    }

    /** An id given as its distance from the first of its type, in two or four bytes. */
    int shortId(int base) {
        int first = u16();
        return base + (first < 0x8000 ? first : ((first & 0x3FFF) << 16) | u16());
    }

    String string() {
        int shortLength = u16();
        byte[] text = new byte[fits("letters", shortLength == 0xFFFF ? i32() : shortLength, 1)];
        bytes.get(text);
        align();
        return new String(text, WINDOWS_1252);
    }

    void skip(int length) {
        need(length).position(bytes.position() + length);
    }

    void align() {
        skip(-bytes.position() & 3);
    }

    /** Checks that the bytes left can hold an unsigned count of things that each take at least so many. */
    int fits(String what, int count, int leastSize) {
        if (Integer.toUnsignedLong(count) * leastSize > bytes.remaining()) {
            throw damage("a count of " + Integer.toUnsignedLong(count) + " " + what + " cannot fit in the "
                    + bytes.remaining() + " bytes that are left");
        }
        return count;
    }

    /** Accounts for things that are about to become objects. Those of under four bytes are mere indices. */
    int allot(String what, int count, int leastSize) {
        indicesLeft -= (long) fits(what, count, leastSize) * (leastSize < Integer.BYTES ? 1 : INDICES_PER_ITEM);
        if (indicesLeft < 0) {
            throw damage("its " + what + " take it past the " + MAX_ITEMS + " items that a record may have");
        }
        return count;
    }

    /** Reads a 16-bit index into a list of this size. */
    int index(String what, int size) {
        int index = u16();
        if (index >= size) {
            throw damage("it refers to " + what + " " + index + ", but there are " + size);
        }
        return index;
    }

    /** Reads a 32-bit count, then that many things. */
    <T> List<T> list(String what, int leastSize, Supplier<T> element) {
        return repeat(what, i32(), leastSize, element);
    }

    <T> List<T> repeat(String what, int count, int leastSize, Supplier<T> element) {
        List<T> list = new ArrayList<>(allot(what, count, leastSize));
        for (int i = 0; i < count; i++) {
            list.add(element.get());
        }
        return list;
    }

    /** Reads a 32-bit count, then that many 32-bit keys, each with a value. The last value of a repeated key wins. */
    <T> Map<Integer, T> map(String what, int leastValueSize, Supplier<T> value) {
        Map<Integer, T> map = new LinkedHashMap<>();
        forEach(what, Integer.BYTES + leastValueSize, () -> map.put(i32(), value.get()));
        return map;
    }

    /** Reads a 32-bit count, then does something that many times. */
    void forEach(String what, int leastSize, Runnable element) {
        for (int left = allot(what, i32(), leastSize); left > 0; left--) {
            element.run();
        }
    }

    /** Passes over a 32-bit count and that many things of one size, and gives the count. */
    int skipList(String what, int size) {
        return skipArray(what, i32(), size);
    }

    int skipArray(String what, int count, int size) {
        skip(fits(what, count, size) * size);
        return count;
    }

    private ByteBuffer need(int length) {
        if (length > bytes.remaining()) {
            throw damage("it ends too soon");
        }
        return bytes;
    }
}

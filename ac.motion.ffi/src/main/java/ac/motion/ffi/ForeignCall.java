package ac.motion.ffi;

import ac.motion.api.entity.Outcome;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * The arguments of one call from C, which a function takes in the order of the header, and the way back for its results.
 * Each thread reuses one. A buffer that it gives is valid until the next of its kind is asked for.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer is a whole array.
final class ForeignCall {
    private static final int MOST_BYTES = 1 << 20;
    private static final int LARGEST_STRUCT = 4096;

    private final HostMemory memory;
    private final long[] arguments = new long[7];
    private final ByteBuffer input = newBuffer(LARGEST_STRUCT);
    private final ByteBuffer output = newBuffer(LARGEST_STRUCT);
    private final ResultList list;
    private int taken;

    ForeignCall(HostMemory memory) {
        this.memory = memory;
        list = new ResultList(memory, newBuffer(4 * LARGEST_STRUCT));
    }

    static ByteBuffer newBuffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }

    ForeignCall begin(long a, long b, long c, long d, long e, long f, long g) {
        arguments[0] = a;
        arguments[1] = b;
        arguments[2] = c;
        arguments[3] = d;
        arguments[4] = e;
        arguments[5] = f;
        arguments[6] = g;
        taken = 0;
        return this;
    }

    /** The next argument: a handle, a size, or a pointer that may be NULL. */
    long int64() {
        return arguments[taken++];
    }

    int int32() {
        return (int) int64();
    }

    double float64() {
        return Double.longBitsToDouble(int64());
    }

    float float32() {
        return (float) float64();
    }

    long pointer(String name) {
        return notNull(int64(), name);
    }

    String text(String name) {
        return textAt(pointer(name));
    }

    String textAt(long address) {
        return new String(bytesAt(address, memory.lengthOfText(address)), StandardCharsets.UTF_8);
    }

    /** The next two arguments: a pointer and a length. */
    byte[] bytes(String name) {
        return bytesAt(pointer(name), int64());
    }

    /** The next argument: a pointer to a struct that never grows. */
    ByteBuffer value(String name, int bytes) {
        memory.read(pointer(name), input.array(), bytes);
        return input.clear();
    }

    /** The next argument: a pointer to a struct that starts with its size. The buffer stands after that. */
    ByteBuffer definition(int knownSize) {
        long address = pointer("def");
        int size = sizeAt(address, "def", knownSize);
        memory.read(address, input.array(), size);
        for (int i = knownSize; i < size; i++) {
            if (input.get(i) != 0) {
                throw new IllegalArgumentException("def sets a field that this version of the library does not have");
            }
        }
        return input.position(Integer.BYTES);
    }

    /** The next argument: a pointer to a result that starts with its size. Its fields come after that. */
    long fieldsOf(String name, int knownSize) {
        long address = pointer(name);
        sizeAt(address, name, knownSize);
        return address + Integer.BYTES;
    }

    /** The next four arguments: an item's size, an array, its capacity and a pointer to the count. */
    ResultList growingList(int knownSize) {
        return fixedList(checkedSize(int64(), "item_size", knownSize));
    }

    /** The next three arguments: an array, its capacity and a pointer to the count. */
    ResultList fixedList(int itemSize) {
        long array = int64();
        long capacity = capacityOf(array, "the array");
        return list.begin(itemSize, array, capacity, pointer("count"));
    }

    /** The next argument: the capacity of an array, which may be NULL if that is 0. */
    long capacityOf(long array, String name) {
        long capacity = int64();
        if (capacity != 0) {
            notNull(array, name);
        }
        if (capacity < 0) {
            throw new IllegalArgumentException(
                    "the capacity is " + Long.toUnsignedString(capacity) + ", which no array has");
        }
        return capacity;
    }

    /** An empty buffer for {@link #give}. */
    ByteBuffer result() {
        return output.clear();
    }

    void give(long address, ByteBuffer result) {
        memory.write(address, result.array(), result.position());
    }

    /** Gives an outcome to the next argument, unless that is NULL. */
    void give(Outcome outcome) {
        long address = int64();
        if (address != 0) {
            give(address, result().putInt(HeaderCodes.OUTCOMES.indexOf(outcome)));
        }
    }

    private byte[] bytesAt(long address, long length) {
        if (length < 0 || length > MOST_BYTES) {
            throw new IllegalArgumentException(
                    Long.toUnsignedString(length) + " bytes are more than the limit of 1 MiB");
        }
        byte[] bytes = new byte[(int) length];
        memory.read(address, bytes, bytes.length);
        return bytes;
    }

    private int sizeAt(long address, String name, int knownSize) {
        memory.read(address, input.array(), Integer.BYTES);
        return checkedSize(Integer.toUnsignedLong(input.getInt(0)), name + ".size", knownSize);
    }

    private static int checkedSize(long size, String name, int knownSize) {
        if (size < knownSize || size > LARGEST_STRUCT) {
            throw new IllegalArgumentException(
                    name + " is " + size + ", but must be the struct's sizeof, " + knownSize);
        }
        return (int) size;
    }

    private static long notNull(long address, String name) {
        if (address == 0) {
            throw new IllegalArgumentException(name + " is NULL");
        }
        return address;
    }
}

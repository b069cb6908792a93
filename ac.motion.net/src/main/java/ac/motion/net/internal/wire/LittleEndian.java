package ac.motion.net.internal.wire;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian numbers at any offset of an array. */
public final class LittleEndian {
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private LittleEndian() {}

    public static int u16(byte[] data, int at) {
        return (data[at] & 0xFF) | ((data[at + 1] & 0xFF) << 8);
    }

    public static int i32(byte[] data, int at) {
        return (int) INT.get(data, at);
    }

    public static long i64(byte[] data, int at) {
        return Integer.toUnsignedLong(i32(data, at)) | ((long) i32(data, at + 4) << 32);
    }

    public static void putI32(byte[] data, int at, int value) {
        INT.set(data, at, value);
    }
}

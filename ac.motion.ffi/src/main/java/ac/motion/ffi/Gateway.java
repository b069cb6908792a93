package ac.motion.ffi;

/** The only class that the C library knows. It calls these methods by name, and registers the native ones. */
final class Gateway implements HostMemory {
    private static final HostMemory MEMORY = new Gateway();
    private static final ForeignFunctions FUNCTIONS = new ForeignFunctions();
    private static final ThreadLocal<ForeignCall> CALLS = ThreadLocal.withInitial(() -> new ForeignCall(MEMORY));

    private Gateway() {}

    /** The number of the function whose name is at an address, or 0 if there is none. */
    static int find(long name) {
        return FUNCTIONS.find(CALLS.get().textAt(name));
    }

    /** Runs a function, and returns its status. The cause of a failure is written at the address {@code error}. */
    static int call(int function, long error, long a, long b, long c, long d, long e, long f, long g) {
        return FUNCTIONS.run(function, CALLS.get().begin(a, b, c, d, e, f, g), error);
    }

    @Override
    public void read(long address, byte[] dest, int length) {
        readMemory(address, dest, length);
    }

    @Override
    public void write(long address, byte[] source, int length) {
        writeMemory(address, source, length);
    }

    @Override
    public long lengthOfText(long address) {
        return textLength(address);
    }

    private static native void readMemory(long address, byte[] dest, int length);

    private static native void writeMemory(long address, byte[] source, int length);

    private static native long textLength(long address);
}

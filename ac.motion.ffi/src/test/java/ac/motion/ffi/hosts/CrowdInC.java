package ac.motion.ffi.hosts;

/** A thousand runners in a world that C code drives through the library; see in_java.c. */
final class CrowdInC {
    private CrowdInC() {}

    /** Checks that the library joins a JVM which has none of its classes. The argument is the game files' folder. */
    public static void main(String[] arguments) {
        System.loadLibrary("in_java");
        open(arguments[0]);
        if (frames(1) == frames(1)) {
            throw new AssertionError("nothing has moved");
        }
    }

    static native void open(String gameFiles);

    /** Advances, reads every body and polls the notices, so many times. It returns a sum of the poses. */
    static native double frames(int count);

    /** How often this thread has called malloc and its kin, if in_java has been preloaded. */
    static native long allocations();

    static native long threadNanos();
}

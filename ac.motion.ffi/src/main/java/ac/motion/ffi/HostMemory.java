package ac.motion.ffi;

/** The memory of the program that calls the library. Copies go to and from the start of an array. */
interface HostMemory {
    void read(long address, byte[] dest, int length);

    void write(long address, byte[] source, int length);

    /** How many bytes come before the first 0. */
    long lengthOfText(long address);
}

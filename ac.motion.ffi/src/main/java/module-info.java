import org.jspecify.annotations.NullMarked;

/** The Java side of the C library. Only that library calls it, so it exports nothing. */
@NullMarked
module ac.motion.ffi {
    requires ac.motion.api;
    requires ac.motion.dat;
    requires ac.motion.log;
    requires ac.motion.net;
}

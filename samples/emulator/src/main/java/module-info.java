import org.jspecify.annotations.NullMarked;

/** A small zone server, and a client that visits it. */
@NullMarked
module com.example.emulator {
    requires ac.motion.api;
    requires ac.motion.dat;
    requires ac.motion.log;
    requires ac.motion.net;
}

import org.jspecify.annotations.NullMarked;

/** A client's render loop. The other providers on the module path are found at run time. */
@NullMarked
module com.example.client {
    requires ac.motion.api;
    // Only the pretend server needs this: a client asks for the transport by its id.
    requires ac.motion.net;
}

import org.jspecify.annotations.NullMarked;

/** A program outside this build, which gets ac.motion from a Maven repository. */
@NullMarked
module com.example.consumer {
    requires ac.motion.api;
}

import org.jspecify.annotations.NullMarked;

/** A headless server with a protocol of its own, and so without ac.motion.net. */
@NullMarked
module com.example.emulator {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.TransportDecoder with
            com.example.emulator.ReportDecoder;
}

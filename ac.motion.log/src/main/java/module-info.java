import org.jspecify.annotations.NullMarked;

/** Reads, writes, records and replays event logs, and writes traces. */
@NullMarked
module ac.motion.log {
    requires transitive ac.motion.api;
    requires com.fasterxml.jackson.core;
    requires static com.google.auto.service;

    exports ac.motion.log;

    provides ac.motion.api.spi.TransportDecoder with
            ac.motion.log.internal.EventLogTransport;
}

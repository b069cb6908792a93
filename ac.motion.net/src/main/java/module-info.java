import org.jspecify.annotations.NullMarked;

/** Turns captures, datagrams and game messages into events, and back. */
@NullMarked
module ac.motion.net {
    requires transitive ac.motion.api;
    requires static com.google.auto.service;
    requires org.slf4j;

    exports ac.motion.net;

    provides ac.motion.api.spi.TransportDecoder with
            ac.motion.net.internal.provider.MessageProvider,
            ac.motion.net.internal.provider.UdpProvider;
}

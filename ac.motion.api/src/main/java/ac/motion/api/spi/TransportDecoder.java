package ac.motion.api.spi;

/** Turns bytes into events. A host picks one by its id. */
public interface TransportDecoder extends Provider {
    /** A decoder with fresh state, which hands all that it finds to the sink. */
    Decoder open(EventSink sink);
}

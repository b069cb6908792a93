package ac.motion.net.internal.provider;

import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.net.MessageTransport;
import com.google.auto.service.AutoService;

/** {@link MessageTransport} with the default numbering. */
@AutoService(TransportDecoder.class)
public final class MessageProvider implements TransportDecoder {
    @Override
    public String id() {
        return MessageTransport.ID;
    }

    @Override
    public Decoder open(EventSink sink) {
        return new MessageTransport().open(sink);
    }
}

package ac.motion.net.internal.provider;

import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.net.UdpTransport;
import com.google.auto.service.AutoService;

/** {@link UdpTransport} with the default numbering. */
@AutoService(TransportDecoder.class)
public final class UdpProvider implements TransportDecoder {
    @Override
    public String id() {
        return UdpTransport.ID;
    }

    @Override
    public Decoder open(EventSink sink) {
        return new UdpTransport().open(sink);
    }
}

package ac.motion.api.internal.engine;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.plugin.Resources;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's open decoders, one for each id that has been asked for. */
public final class Transports {
    private final Engine engine;
    private final Map<String, TransportDecoder> providers;
    private final Resources resources;
    private final Map<String, Transport> open = new HashMap<>();

    Transports(Engine engine, Map<String, TransportDecoder> providers, Resources resources) {
        this.engine = engine;
        this.providers = providers;
        this.resources = resources;
    }

    public Transport get(String id) {
        TransportDecoder provider = providers.get(id);
        if (provider == null) {
            throw new IllegalArgumentException("There is no transport named '" + id + "'. Those present are "
                    + providers.keySet().stream().sorted().toList() + ".");
        }
        return open.computeIfAbsent(id, unused -> open(provider));
    }

    /** A transport with state of its own, as an emulator needs for each client. */
    public Transport open(TransportDecoder provider) {
        String id = provider.id();
        Decoder decoder = resources.keep(id, provider.open(new Sink(id))).instance();
        return (bytes, source) -> {
            ByteBuffer copy = Inbox.copyOf(bytes);
            engine.post(() -> decode(id, decoder, copy, source), copy.remaining());
        };
    }

    private void decode(String id, Decoder decoder, ByteBuffer bytes, @Nullable SocketAddress source) {
        try {
            decoder.decode(bytes, source);
        } catch (RuntimeException e) {
            engine.sim().warnings().pluginFailed(id, e);
        }
    }

    private final class Sink implements EventSink {
        private final String id;

        Sink(String id) {
            this.id = id;
        }

        @Override
        public void accept(MotionEvent event) {
            engine.route(event);
        }

        @Override
        public void dropped(String reason, String detail) {
            engine.sim().tally().count(Counter.MALFORMED);
            engine.sim().warnings().warnOnce(id + reason, id + " dropped input (" + reason + "): " + detail);
        }
    }
}

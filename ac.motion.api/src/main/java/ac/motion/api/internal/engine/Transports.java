package ac.motion.api.internal.engine;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.internal.plugin.Resources;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import ac.motion.api.spi.TransportDecoder;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A world's open decoders, one for each id that has been asked for. */
public final class Transports {
    private final Engine engine;
    private final Turns turns;
    private final Map<String, TransportDecoder> providers;
    private final Resources resources;
    private final Warnings warnings;
    private final Tally tally;
    private final Map<String, OpenTransport> open = new HashMap<>();

    Transports(
            Engine engine,
            Turns turns,
            Map<String, TransportDecoder> providers,
            Resources resources,
            Warnings warnings,
            Tally tally) {
        this.engine = engine;
        this.turns = turns;
        this.providers = providers;
        this.resources = resources;
        this.warnings = warnings;
        this.tally = tally;
    }

    public Transport get(String id) {
        TransportDecoder provider = providers.get(id);
        if (provider == null) {
            throw new IllegalArgumentException("There is no transport named '" + id + "'. Those present are "
                    + providers.keySet().stream().sorted().toList() + ".");
        }
        return open.compute(id, (unused, old) -> old == null || old.closed.get() ? new OpenTransport(provider) : old);
    }

    /** A transport with state of its own, as an emulator needs for each client. */
    public Transport open(TransportDecoder provider) {
        return new OpenTransport(provider);
    }

    /** One decoder, and the way in for its bytes. */
    private final class OpenTransport implements Transport {
        private final String id;
        private final Opened<Decoder> decoder;
        private final AtomicBoolean closed = new AtomicBoolean();
        private boolean decoding;
        private boolean finished;

        OpenTransport(TransportDecoder provider) {
            id = provider.id();
            decoder = resources.keep(id, provider.open(new Sink()));
        }

        @Override
        public void accept(ByteBuffer bytes, @Nullable SocketAddress source) {
            if (closed.get()) {
                throw new IllegalStateException("The transport " + id + " is closed.");
            }
            ByteBuffer copy = Inbox.copyOf(bytes);
            engine.post(() -> decode(copy, source), copy.remaining());
        }

        @Override
        public void close() {
            if (!closed.getAndSet(true) && !turns.isClosed()) {
                engine.post(this::finish, 0);
            }
        }

        private void decode(ByteBuffer bytes, @Nullable SocketAddress source) {
            if (finished) {
                return;
            }
            decoding = true;
            try {
                decoder.guard().run(decoder.instance(), bytes, (to, unit) -> to.decode(unit, source));
            } finally {
                decoding = false;
            }
        }

        private void finish() {
            finished = true;
            resources.release(decoder.instance());
        }

        /** The way out for the decoder's events. */
        private final class Sink implements EventSink {
            /** Only while it is being asked to decode is the world ready for what a decoder finds. */
            @Override
            public void accept(MotionEvent event) {
                if (turns.isOwnerThread() && decoding) {
                    engine.route(event);
                } else if (!turns.isClosed()) {
                    engine.submit(event);
                }
            }

            @Override
            public void dropped(String reason, String detail) {
                if (turns.isOwnerThread()) {
                    tally.count(Counter.MALFORMED);
                    warnings.warnOnce(id + reason, id + " dropped input (" + reason + "): " + detail);
                } else if (!turns.isClosed()) {
                    engine.post(() -> dropped(reason, detail), 0);
                }
            }
        }
    }
}

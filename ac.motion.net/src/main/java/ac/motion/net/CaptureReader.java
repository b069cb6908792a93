package ac.motion.net;

import ac.motion.api.event.Clear;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Observe;
import ac.motion.net.internal.capture.CaptureFile;
import ac.motion.net.internal.capture.Endpoint;
import ac.motion.net.internal.capture.Format;
import ac.motion.net.internal.capture.Refusal;
import ac.motion.net.internal.capture.Report;
import ac.motion.net.internal.capture.TimedEvent;
import ac.motion.net.internal.capture.Unpacker;
import ac.motion.net.internal.capture.WantedTraffic;
import java.io.Closeable;
import java.io.InputStream;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads a capture as a stream of timed events, in bounded memory. It takes pcap and pcapng, bare or in gzip or zip, and
 * tells them by their content.
 *
 * <pre>{@code
 * try (CaptureReader capture = CaptureReader.builder().open(file)) {
 *     while (capture.next()) {
 *         System.out.println(capture.time() + " " + capture.event());
 *     }
 * }
 * }</pre>
 *
 * <p>The first event is {@link Observe}, and {@link Clear} stands between the captures of an archive, and between
 * a client's logins from different ports. No stamps are checked.
 * A cut or damaged file yields all that can be read, with warnings. Use a reader from one thread at a time.
 */
public final class CaptureReader implements Closeable {
    /** How many of a file's first bytes {@link #isCapture} looks at. */
    public static final int SNIFF_BYTES = Format.MAGIC_BYTES;

    private static final Logger LOG = LoggerFactory.getLogger(CaptureReader.class);

    private final CaptureFile file;
    private final Report report;
    private @Nullable TimedEvent current;

    private CaptureReader(CaptureFile file, Report report) {
        this.file = file;
        this.report = report;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether a file that starts with these bytes is a capture, or an archive that may hold one. */
    public static boolean isCapture(byte[] firstBytes) {
        return Format.of(firstBytes) != null;
    }

    /**
     * Moves to the next event, or returns false at the end.
     *
     * @throws CaptureException if the file goes past a limit on decompression or nesting
     */
    public boolean next() throws CaptureException {
        current = null;
        try {
            current = file.next();
        } catch (Refusal refusal) {
            throw new CaptureException(report.describe(refusal), refusal);
        }
        return current != null;
    }

    /** The event that {@link #next()} moved to. */
    public MotionEvent event() {
        return current().event();
    }

    /** When that event arrived, in seconds after the first record. It never decreases. */
    public double time() {
        return current().time();
    }

    /** How many bytes of the file itself, not unpacked ones, have been read so far. Within a zip it is an estimate. */
    public long bytesRead() {
        return file.bytesRead();
    }

    /** How many records have been read so far, of any traffic. */
    public long records() {
        return report.records();
    }

    /** How many of those held one of the client's packets, in either direction, duplicates included. */
    public long packets() {
        return report.packets();
    }

    /** How many whole messages those packets gave, of any kind. */
    public long messages() {
        return report.messages();
    }

    /** How many things have been dropped so far, by reason, in the order of the alphabet. */
    public Map<String, Long> dropped() {
        return report.dropped();
    }

    /** Closes the file or stream. */
    @Override
    public void close() {
        file.close();
    }

    private TimedEvent current() {
        if (current == null) {
            throw new IllegalStateException("there is an event only after next() has returned true");
        }
        return current;
    }

    /** Collects a reader's settings. */
    public static final class Builder {
        private int serverPort;
        private @Nullable InetSocketAddress client;
        private CommandNumbering numbering = CommandNumbering.CLIENT_2017;
        private Consumer<String> warnings = warning -> LOG.warn("{}", warning);

        private Builder() {}

        /**
         * Reads only the traffic of a server on this port and the next one up. By default a server is known by a port
         * from 9000 to 10013, or else by what it sends.
         */
        public Builder serverPort(int port) {
            if (port < 1 || port > 0xFFFF) {
                throw new IllegalArgumentException("the server's port is " + port + ", but must be from 1 to 65535");
            }
            serverPort = port;
            return this;
        }

        /**
         * Reads the world of the client at this IPv4 address and port; port 0 stands for any. By default it is the
         * first client that sends or gets a message, and a warning names the others.
         */
        public Builder client(InetSocketAddress address) {
            if (!(address.getAddress() instanceof Inet4Address)) {
                throw new IllegalArgumentException("the client " + address + " has no IPv4 address");
            }
            client = address;
            return this;
        }

        /** Sets the numbering of commands; the last client's by default. */
        public Builder numbering(CommandNumbering numbering) {
            this.numbering = Objects.requireNonNull(numbering, "numbering");
            return this;
        }

        /**
         * Hands warnings to a listener and not to SLF4J. Each is one line with the file, the place and the cause. Of
         * each kind of fault only the first is told, and {@link CaptureReader#dropped()} counts them all.
         */
        public Builder onWarning(Consumer<String> listener) {
            warnings = Objects.requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Opens a file, and reads as far as its first packet.
         *
         * @throws CaptureException if it is missing, unreadable or empty, is no capture, or holds none of the game's
         *     packets
         */
        public CaptureReader open(Path file) throws CaptureException {
            Report report = new Report(file.toString(), warnings);
            try {
                return open(new Unpacker(Unpacker.openFile(file), file, report), report);
            } catch (Refusal refusal) {
                throw new CaptureException(report.describe(refusal), refusal);
            }
        }

        /**
         * Opens a stream, which the reader then owns, under a name for messages. A stream cannot be searched, so the
         * entries of a zip come in the order in which they are stored, not in name order.
         *
         * @throws CaptureException as for a file
         */
        public CaptureReader open(InputStream stream, String name) throws CaptureException {
            Report report = new Report(name, warnings);
            try {
                return open(new Unpacker(stream, null, report), report);
            } catch (Refusal refusal) {
                throw new CaptureException(report.describe(refusal), refusal);
            }
        }

        private CaptureReader open(Unpacker unpacker, Report report) throws Refusal {
            WantedTraffic selection = new WantedTraffic(serverPort, client == null ? null : Endpoint.of(client));
            return new CaptureReader(CaptureFile.open(unpacker, selection, numbering.codec(), report), report);
        }
    }
}

package ac.motion.cli.io;

import ac.motion.net.CaptureReader;
import ac.motion.net.CommandNumbering;
import java.io.BufferedInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/**
 * The FILE of a command, and the options for reading it: a capture or an event log, told apart by content. A file may
 * be opened any number of times, and a pipe once.
 */
public final class InputFile {
    private static final Path STANDARD_INPUT = Path.of("-");
    private static final int HEAD_BYTES = 8192;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Terminal terminal;
    private final CaptureReader.Builder captures = CaptureReader.builder();
    private boolean opened;
    private Flushable results = () -> {};

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description =
                    "A capture (pcap or pcapng, bare or in gzip or zip) or an event log (bare or in gzip); - for standard input.")
    private Path file = STANDARD_INPUT;

    /** For use as a mixin. */
    public InputFile(Terminal terminal) {
        this.terminal = terminal;
    }

    public InputFile(Terminal terminal, Path file) {
        this(terminal);
        this.file = file;
    }

    @Option(
            names = "--server-port",
            paramLabel = "PORT",
            converter = Port.class,
            description = "In a capture, read only this server's traffic.")
    void serverPort(int port) {
        captures.serverPort(port);
    }

    @Option(
            names = "--client",
            paramLabel = "IP[:PORT]",
            converter = Address.class,
            description = "In a capture of several clients, read this one's world. Default: the first.")
    void client(InetSocketAddress address) {
        captures.client(address);
    }

    @Option(names = "--commands-2013", description = "The capture numbers its commands as the 2013 client does.")
    void commands2013(boolean old) {
        captures.numbering(old ? CommandNumbering.CLIENT_2013 : CommandNumbering.CLIENT_2017);
    }

    /** What to call it in a message. */
    public String name() {
        return file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
    }

    /** The files that no output may overwrite. */
    public List<Path> paths() {
        return List.of(file.equals(STANDARD_INPUT) ? Path.of("/dev/stdin") : file);
    }

    /** Names results to flush whenever a pipe may keep the command waiting, so that they follow a live input. */
    public void beforeWaiting(Flushable output) {
        results = output;
    }

    /** Starts reading from the beginning. Warnings about the input are given on the first reading only. */
    public TimedEvents open() throws IOException {
        boolean regular = !file.equals(STANDARD_INPUT) && Files.isRegularFile(file);
        if (opened && !regular) {
            throw new IOException(name() + ": a pipe can be read only once; save it as a file first");
        }
        captures.onWarning(opened ? warning -> {} : terminal::warn);
        opened = true;
        long size = regular ? Files.size(file) : 0;
        InputBytes bytes = new InputBytes(openBytes(), regular ? () -> {} : this::flushUnlessMoreIsReady);
        DoubleSupplier shareRead = () -> (double) bytes.count() / size;
        InputStream in = new BufferedInputStream(bytes, BUFFER_BYTES);
        byte[] head = peek(in, CaptureReader.SNIFF_BYTES);
        if (!CaptureReader.isCapture(head)) {
            return LogEvents.open(in, head, name(), shareRead);
        }
        Optional<byte[]> log = GzippedLog.isGzip(head) ? GzippedLog.firstBytes(peek(in, HEAD_BYTES)) : Optional.empty();
        if (log.isPresent()) {
            return LogEvents.open(new GzippedLog(in), log.get(), name(), shareRead);
        }
        if (!regular) {
            return new CaptureEvents(captures.open(in, name()), name(), size);
        }
        in.close();
        return new CaptureEvents(captures.open(file), name(), size);
    }

    /** Only standard input is asked: the JDK cannot tell this of a pipe that was opened by name. */
    private void flushUnlessMoreIsReady() throws IOException {
        if (!file.equals(STANDARD_INPUT) || terminal.in().available() == 0) {
            results.flush();
        }
    }

    private InputStream openBytes() throws IOException {
        try {
            return file.equals(STANDARD_INPUT) ? terminal.in() : Files.newInputStream(file);
        } catch (IOException e) {
            throw FileProblems.named(name(), "read", e);
        }
    }

    /** The first bytes of a buffered stream: at least so many if it has them, and more if they are at hand. */
    private byte[] peek(InputStream in, int least) throws IOException {
        try {
            in.mark(HEAD_BYTES);
            int count = in.readNBytes(least).length;
            in.reset();
            byte[] head = in.readNBytes(Math.min(HEAD_BYTES, Math.max(count, in.available())));
            in.reset();
            return head;
        } catch (IOException e) {
            in.close();
            throw FileProblems.named(name(), "read", e);
        }
    }

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
            if (port < 1 || port > 0xFFFF) {
                throw new TypeConversionException("'" + text + "' is not a port from 1 to 65535");
            }
            return port;
        }
    }

    /** Takes numbers only, so that no name is ever looked up. */
    static final class Address implements ITypeConverter<InetSocketAddress> {
        private static final String BYTE = "(25[0-5]|2[0-4]\\d|1?\\d?\\d)";
        private static final Pattern FORM = Pattern.compile(String.join("\\.", BYTE, BYTE, BYTE, BYTE) + "(?::(.*))?");

        @Override
        public InetSocketAddress convert(String text) throws UnknownHostException {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not an IPv4 address such as 192.0.2.7:50123");
            }
            byte[] address = new byte[4];
            for (int i = 0; i < address.length; i++) {
                address[i] = (byte) Integer.parseInt(parts.group(i + 1));
            }
            String port = parts.group(5);
            return new InetSocketAddress(
                    InetAddress.getByAddress(address), port == null ? 0 : new Port().convert(port));
        }
    }
}

package ac.motion.net;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the fixtures, and takes the little-endian Ethernet captures among them apart without the code under test. */
public final class WireFixtures {
    /** The port that in-game loggers give the client. */
    private static final int LOGGER_PORT = 12345;

    private WireFixtures() {}

    /** One datagram of a capture. */
    public record Sent(InetSocketAddress source, InetSocketAddress destination, byte[] bytes) {
        public boolean isFromServer() {
            return source.getPort() != LOGGER_PORT;
        }
    }

    /** A file of the repository, or else one of real play. A test that needs an absent one is skipped. */
    public static Path file(String name) {
        if (name.startsWith("plaza") || name.startsWith("containers")) {
            return Path.of(System.getProperty("fixtures"), "wire", name);
        }
        Path file = Path.of(System.getProperty("captures"), name);
        assumeTrue(Files.exists(file), name + " is not in the repository");
        return file;
    }

    static List<JsonNode> jsonLines(String name) throws IOException {
        try (MappingIterator<JsonNode> lines = new ObjectMapper()
                .readerFor(JsonNode.class)
                .readValues(file(name).toFile())) {
            return lines.readAll();
        }
    }

    public static List<Sent> datagrams(String name) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(file(name))).position(24);
        List<Sent> datagrams = new ArrayList<>();
        while (file.hasRemaining()) {
            int frame = file.position() + 16;
            int end = frame + Integer.reverseBytes(file.getInt(frame - 8));
            byte[] bytes = Arrays.copyOfRange(file.array(), frame + 42, end);
            datagrams.add(
                    new Sent(address(file, frame + 26, frame + 34), address(file, frame + 30, frame + 36), bytes));
            file.position(end);
        }
        return datagrams;
    }

    /** The messages of a capture that take one fragment each, in order. */
    static List<byte[]> shortMessages(String name) throws IOException {
        List<byte[]> messages = new ArrayList<>();
        for (Sent sent : datagrams(name)) {
            ByteBuffer packet = ByteBuffer.wrap(sent.bytes).order(ByteOrder.LITTLE_ENDIAN);
            int flags = packet.getInt(4);
            int at = 20;
            for (int list : new int[] {0x1000, 0x2000}) {
                at += (flags & list) != 0 ? 4 + 4 * packet.getInt(at) : 0;
            }
            at += 4 * Integer.bitCount(flags & 0x2004000)
                    + 8 * Integer.bitCount(flags & 0x5000100)
                    + 6 * Integer.bitCount(flags & 0x8000000);
            for (; (flags & 0x4) != 0 && at < sent.bytes.length; at += packet.getChar(at + 10)) {
                if (packet.getChar(at + 8) == 1) {
                    messages.add(Arrays.copyOfRange(sent.bytes, at + 16, at + packet.getChar(at + 10)));
                }
            }
        }
        return messages;
    }

    private static InetSocketAddress address(ByteBuffer file, int hostAt, int portAt) throws IOException {
        return new InetSocketAddress(
                InetAddress.getByAddress(Arrays.copyOfRange(file.array(), hostAt, hostAt + 4)), file.getChar(portAt));
    }
}

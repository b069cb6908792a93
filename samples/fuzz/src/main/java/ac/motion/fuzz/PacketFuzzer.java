package ac.motion.fuzz;

import ac.motion.net.UdpTransport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes the input as datagrams from several sources: headers, duplicates, handshakes and fragments. */
public final class PacketFuzzer {
    private PacketFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        WireInputs.feed(input, new UdpTransport(), event -> {});
    }

    public static List<byte[]> seeds(Path fixtures) throws IOException {
        List<byte[]> datagrams = WireInputs.plazaDatagrams(fixtures);
        List<byte[]> seeds = new ArrayList<>();
        for (int from = 0; from + 8 < datagrams.size(); from += from < 24 ? 4 : 25) {
            seeds.add(WireInputs.join(datagrams.subList(from, from + 8)));
        }
        return seeds;
    }
}

package ac.motion.benchmarks;

import java.nio.file.Path;

/** Where the synthetic files are, seen from the repository's root. */
final class Fixtures {
    static final Path DAT = Path.of("samples/fixtures/dat");
    static final Path PLAZA = Path.of("samples/fixtures/wire/plaza.pcap");

    private Fixtures() {}
}

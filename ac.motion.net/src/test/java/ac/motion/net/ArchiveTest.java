package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.event.Clear;
import ac.motion.api.event.MotionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    @TempDir
    Path folder;

    @Test
    void aZipFileIsReadInNameOrderThroughAnyWrapping() throws IOException {
        byte[] zip = Bytes.zip(
                "c",
                Bytes.zip("x", Bytes.pcapOf(4)),
                "b.txt",
                new byte[9],
                "b",
                Bytes.gzip(Bytes.pcapOf(3)),
                "a/",
                new byte[0],
                "a/1",
                Bytes.pcapOf(2));

        Heard heard = Heard.capture(file(zip));

        assertThat(heard.events).extracting(MotionEvent::id).containsExactly(0, 2, 0, 3, 0, 4);
        assertThat(heard.all(Clear.class)).hasSize(2);
        assertThat(heard.warnings).isEmpty();
    }

    @Test
    void aZipInAStreamSaysWhenItIsOutOfOrder() throws IOException {
        Heard heard = Heard.capture(Bytes.zip("b", Bytes.pcapOf(3), "a", Bytes.pcapOf(2)));

        assertThat(heard.deleted()).containsExactly(3, 2);
        assertThat(heard.warnings)
                .singleElement()
                .asString()
                .startsWith("test: a: ")
                .contains("not in name order");
    }

    @Test
    void progressThroughAZipRisesToItsSize() throws IOException {
        byte[] plaza = Files.readAllBytes(WireFixtures.file("plaza.pcap"));
        Path zip = file(Bytes.zip("a", plaza, "b", plaza));
        List<Long> progress = new ArrayList<>();

        try (CaptureReader reader = CaptureReader.builder().open(zip)) {
            while (reader.next()) {
                progress.add(reader.bytesRead());
            }
            assertThat(reader.bytesRead()).isEqualTo(Files.size(zip));
        }
        assertThat(progress).isSorted();
        assertThat(progress.get(progress.size() * 3 / 4) / (double) Files.size(zip))
                .isBetween(0.7, 0.8);
    }

    @Test
    void aCutEntryDoesNotLoseTheNextAndItsNameStaysText() throws IOException {
        byte[] cut = Arrays.copyOf(Bytes.pcapOf(2, 3), Bytes.pcapOf(2).length + 20);
        Path zip = file(Bytes.zip("a\n\u001b[2J", cut, "b", Bytes.pcapOf(4)));

        Heard heard = Heard.capture(zip);

        assertThat(heard.deleted()).containsExactly(2, 4);
        assertThat(heard.warnings).containsExactly(zip + ": a\\u000A\\u001B[2J: record 2: the file is cut short");
    }

    @Test
    void aWrongChecksumOfAnEntryIsTold() throws IOException {
        byte[] zip = Bytes.zip("a", Bytes.pcapOf(2, 3));
        int directory = zip.length - 22 - 47;

        Heard heard = Heard.capture(file(Bytes.patched(zip, directory + 16, 0)));

        assertThat(heard.deleted()).containsExactly(2, 3);
        assertThat(heard.warnings).singleElement().asString().contains("checksum is wrong");
    }

    @Test
    void aDirectoryThatClaimsTooMuchIsNotLoaded() throws IOException {
        byte[] zip = Bytes.zip("a", Bytes.pcapOf(2));

        Heard heard = Heard.capture(file(Bytes.patched(zip, zip.length - 10, Integer.MAX_VALUE)));

        assertThat(heard.deleted()).containsExactly(2);
        assertThat(heard.warnings).singleElement().asString().contains("directory");
    }

    @Test
    void gzipMembersAreOneStream() throws IOException {
        byte[] members = Bytes.of(
                Bytes.gzip(Bytes.pcapOf(2)), Bytes.gzip(new byte[0]), Bytes.gzip(Bytes.record(1, Bytes.frame(3))));

        assertThat(Heard.capture(members).deleted()).containsExactly(2, 3);
    }

    @Test
    void endlessEmptyGzipMembersDoNotOverflowTheStack() throws IOException {
        byte[] empties =
                Bytes.of(Collections.nCopies(50_000, Bytes.gzip(new byte[0])).toArray());

        Heard heard = Heard.capture(Bytes.of(Bytes.gzip(Bytes.pcapOf(2)), empties));

        assertThat(heard.deleted()).containsExactly(2);
        assertThat(heard.warnings).singleElement().asString().contains("empty gzip members");
    }

    @Test
    void nestingIsLimited() throws IOException {
        byte[] fourDeep = Bytes.gzip(Bytes.zip("a", Bytes.gzip(Bytes.zip("b", Bytes.pcapOf(2)))));

        assertThat(Heard.capture(fourDeep).deleted()).containsExactly(2);
        assertThatThrownBy(() -> Heard.capture(Bytes.gzip(fourDeep)))
                .isInstanceOf(CaptureException.class)
                .hasMessage("test: a: its archives are nested more than 4 deep");
    }

    @Test
    void aBombIsRefusedWhetherItIsACaptureOrIsSkipped() throws IOException {
        byte[] megabyte = Bytes.gzip(Bytes.of(
                Collections.nCopies(4, Bytes.record(1, new byte[1 << 18])).toArray()));
        byte[] gigabytes = Bytes.of(Collections.nCopies(2000, megabyte).toArray());
        byte[] capture = Bytes.gzip(Bytes.of(Bytes.gzip(Bytes.pcapOf(2)), gigabytes));
        // A stored entry of 2 GB that is no capture, and has to be unpacked to get past it.
        byte[] entry =
                Bytes.of(0x04034B50, 10, Bytes.u16(0), 0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE, 1, (byte) 'a');
        byte[] skipped = Bytes.gzip(Bytes.of(Bytes.gzip(entry), gigabytes));

        for (byte[] bomb : List.of(capture, skipped)) {
            assertThatThrownBy(() -> Heard.capture(bomb))
                    .isInstanceOf(CaptureException.class)
                    .hasMessageEndingWith("it unpacks to more than 200 times its size, which no capture does");
        }
    }

    @Test
    void warningsAreLimited() throws IOException {
        byte[] cut = Bytes.of(Bytes.pcapOf(2), 0);
        Object[] entries = IntStream.range(1000, 1200)
                .boxed()
                .flatMap(i -> Stream.of(i.toString(), cut))
                .toArray();

        Heard heard = Heard.capture(Bytes.zip(entries));

        assertThat(heard.deleted()).hasSize(200);
        assertThat(heard.warnings).hasSize(101).endsWith("test: further warnings are left out");
    }

    private Path file(byte[] content) throws IOException {
        return Files.write(folder.resolve("file.zip"), content);
    }
}

package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.event.Spawn;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedByPeopleTest {
    private static String clean;
    private static List<LogEntry> expected;

    @BeforeAll
    static void readTheCleanLog() throws IOException {
        clean = Files.readString(Logs.FIXTURES.resolve("scenarios/local-corrections.jsonl"));
        expected = Logs.read(clean);
        assertThat(expected).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anyUnicodeEncodingWithOrWithoutAMark(String encoding) throws IOException {
        assertThat(Logs.read(clean.getBytes(Charset.forName(encoding)))).isEqualTo(expected);
        assertThat(Logs.read(("\uFEFF" + clean).getBytes(Charset.forName(encoding))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\n\n", " \t\r\n \r\n", "\n\uFEFF"})
    void anyLineEnding(String ending) throws IOException {
        assertThat(Logs.read(ending + clean.strip().replace("\n", ending))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "tr-TR", "ar-EG"})
    void anyLetterCaseInAnyLocale(String tag) throws IOException {
        List<LogEntry> events = List.of(LogEntry.of(0.5, new ArbitraryEvents(1).next(Spawn.class)));
        byte[] written = Logs.write(events);
        String shouted = clean.toUpperCase(Locale.ROOT).replace("TRUE", "true").replace("FALSE", "false");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(Logs.read(shouted)).isEqualTo(expected);
            assertThat(Logs.read(clean.toLowerCase(Locale.ROOT))).isEqualTo(expected);
            assertThat(Logs.write(events)).isEqualTo(written);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aLegacyCodePageIsNamedWithItsLine() {
        byte[] log = "\r\n\r\n{\"name\":\"Caf\u00E9\"}".getBytes(StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> Logs.read(log))
                .hasMessage("test.jsonl, line 3: column 13 is not UTF-8 text; save the log as UTF-8");
    }
}

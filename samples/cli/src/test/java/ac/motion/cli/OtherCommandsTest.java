package ac.motion.cli;

import static ac.motion.cli.Run.DAT;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OtherCommandsTest {
    @Test
    void helpAndVersion() {
        assertThat(Run.of("--help").result()).contains("replay", "decode", "dat", "providers", "bench");
        assertThat(Run.of("replay", "--help").result()).contains("--trace");
        assertThat(Run.of("--version").result()).matches("acmotion \\d+\\.\\d+\\.\\d+\\S*\\R");
        Run.of().assertFails(2, "see 'acmotion --help'");
    }

    @Test
    void providersListsTheContributorsInTheirOrder() {
        String listing = Run.of("providers").result();

        assertThat(listing)
                .containsSubsequence(" interp ", " sticky ", " constraint ")
                .contains("event-log", "ac-udp");
        assertThat(listing.lines()).doesNotHaveDuplicates();
    }

    @Test
    void datListsEveryRecord() {
        assertThat(Run.of("dat", DAT).result()).hasLineCount(134 + 2332).contains("0x09000001");
        assertThat(Run.of("dat", DAT, "--cell").result()).hasLineCount(2332);
    }

    @Test
    void datShowsARecordAsJson() {
        String human = Run.of("dat", DAT, "0x02000001").result();

        assertThat(human)
                .startsWith("{\n")
                .contains("\"0x09000001\"", ": 1.835")
                .endsWith("}\n");
        assertThat(Run.of("dat", DAT, "02000001").result()).isEqualTo(human);
        assertThat(Run.of("dat", DAT, 0x02000001).result()).isEqualTo(human);
        assertThat(Run.of("dat", DAT, "0xa9b4ffff").result()).contains("0xA9B4FFFF");
    }

    @Test
    void benchChecksItsCrowdAndEndsWithTheFigures() {
        assertThat(Run.of("bench", "--dat", DAT, "--entities", 100, "--seconds", 0)
                        .result())
                .startsWith("100 of 100 bodies on walkable ground, mean speed 4.2")
                .matches("(?s).*\n\\d+ ns \\d+\\.\\d\\d B per entity-tick\n");
    }
}

package ac.motion.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedSaveTest {
    private static final String SAVE = """
            {"t":0,"type":"save","version":1,"events":4}
            {"t":0,"type":"spawn","id":1,"placed":false}
            {"t":0,"type":"resume","id":1,"cell":"0xA9B40013","pos":[70,70,20]}
            {"t":0,"type":"spawn","id":2,"placed":false}
            {"t":0,"type":"resume","id":2,"cell":"0xA9B40013","pos":[60,70,20]}
            """;
    private static final String LAST = SAVE.lines().toList().get(4);
    private static final String CLEAR = "{\"t\":0,\"type\":\"clear\"}";

    @TempDir
    Path folder;

    static Stream<Arguments> damage() {
        return Stream.of(
                arguments(SAVE + CLEAR, "line 6: the save line counts 4 events, but this is one more"),
                arguments(SAVE + SAVE, "line 6: a log may have one save line"),
                arguments(withIdOf("spawn", 1), "line 4: the entity 0x00000001 has a second spawn"),
                arguments(withIdOf("resume", 9), "line 5: the entity 0x00000009 has no spawn before this"),
                arguments(withIdOf("resume", 1), "line 5: the entity 0x00000001 is given a second position"),
                arguments(SAVE.replace(LAST, CLEAR), "line 5: a save has no event of the kind Clear"),
                arguments(SAVE.replace(LAST, LAST.replace("\"t\":0", "\"t\":5")), "line 5: \"t\" is 5.0"),
                arguments(
                        SAVE.replace("\"id\":2,\"placed\"", "\"id\":2,\"parent\":9,\"placed\""),
                        "line 4: the entity 0x00000009 holds this one, but has no spawn"),
                arguments(
                        SAVE.replace(LAST, "{\"t\":0,\"type\":\"resume\",\"id\":1}"),
                        "line 6: the entity 0x00000002 has a spawn with no position, and no resume"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("damage")
    void isRefusedWithItsFileLineAndCause(String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("world.jsonl"), text);

        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(EventLogException.class)
                .hasMessageContaining("world.jsonl, " + message);
    }

    @Test
    void aValueMayBeEditedByHand() throws IOException {
        Path file = Files.writeString(folder.resolve("world.jsonl"), SAVE.replace("[60,70", "[65,70"));

        assertThat(SaveFile.read(file).ids()).containsExactly(1, 2);
    }

    private static String withIdOf(String type, int id) {
        return SAVE.replace(type + "\",\"id\":2", type + "\",\"id\":" + id);
    }
}

package ac.motion.api.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void spellsOutWhatATerminalWouldActOn() {
        String hostile = "a\n" + (char) 0x1B + "[2J" + (char) 0x202E + (char) 0x2028 + (char) 0xD800;

        String escaped = Printable.escape(hostile);

        assertThat(escaped).isEqualTo("a\\u000A\\u001B[2J\\u202E\\u2028\\uD800");
        assertThat(Printable.escape(escaped)).isEqualTo(escaped);
    }

    @Test
    void keepsTheLettersOfEveryScript() {
        String name = "Caf\u00e9 " + Character.toString(0x1F600);

        assertThat(Printable.escape(name)).isEqualTo(name);
    }
}

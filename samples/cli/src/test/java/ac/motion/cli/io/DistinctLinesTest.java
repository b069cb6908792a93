package ac.motion.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class DistinctLinesTest {
    @Test
    void aLineThatComesAgainIsLeftOut() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream log = new DistinctLines(new PrintStream(bytes, true, UTF_8));
        log.println("no table");
        log.println("no ground");
        log.println("no table");
        assertThat(bytes.toString(UTF_8).lines()).containsExactly("no table", "no ground");
    }
}

package ac.motion.log.internal;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Remove;
import ac.motion.api.spi.Decoder;
import ac.motion.api.spi.EventSink;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventLogTransportTest {
    @Test
    void aBadLineIsReportedAndLosesNoOther() {
        List<Object> heard = new ArrayList<>();
        Decoder decoder = new EventLogTransport().open(new EventSink() {
            @Override
            public void accept(MotionEvent event) {
                heard.add(event);
            }

            @Override
            public void dropped(String reason, String detail) {
                heard.add(detail);
            }
        });

        """
        {"t":0,"type":"version","version":1}
        {"t":0,"type":"remove","id":1}
        {"t":0,"type":"remove","id":"\u00E9"}
        {"t":0,"type":"remove"}

        {"t":0,"type":"remove","id":2}
        {"t":9,"type":"end"}
        """.lines().forEach(line -> decoder.decode(ByteBuffer.wrap(line.getBytes(StandardCharsets.ISO_8859_1)), null));

        assertThat(heard)
                .containsExactly(
                        Remove.of(1),
                        "line 3: the line is not UTF-8 text",
                        "line 4: \"id\" is missing; found \"t\", \"type\"",
                        Remove.of(2));
    }
}

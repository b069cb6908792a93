package ac.motion.log.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonBytesTest {
    @Test
    void everyNumberReadsBackToItsOwnBits() {
        Random random = new Random(5);
        for (int i = 0; i < 100_000; i++) {
            float edge = (float) Math.pow(10, random.nextInt(12) - 4);
            float value = switch (i % 3) {
                case 0 -> Float.intBitsToFloat(random.nextInt(0x7F800000));
                case 1 -> Float.intBitsToFloat(Float.floatToIntBits(edge) + random.nextInt(9) - 4);
                default -> -random.nextFloat() * edge;
            };
            double time = i % 2 == 0 ? random.nextInt(Integer.MAX_VALUE) / 1e6 : random.nextDouble() * edge;
            assertThat(Float.parseFloat(text(json -> json.number(value)))).isEqualTo(value);
            assertThat(Double.parseDouble(text(json -> json.number(time)))).isEqualTo(time);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0", "-0.0", "1", "20.005", "-0.38268343", "0.001", "128.62564", "999999.94", "3.4028235E38"})
    void aFloatHasNoNeedlessDigits(String number) {
        assertThat(text(json -> json.number(Float.parseFloat(number)))).isEqualTo(number);
    }

    private static String text(Consumer<JsonBytes> tokens) {
        JsonBytes json = new JsonBytes();
        tokens.accept(json);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            json.writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(StandardCharsets.US_ASCII);
    }
}

package ac.motion.log.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsciiBufferTest {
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
            assertThat(Float.parseFloat(text(buffer -> buffer.exact(value)))).isEqualTo(value);
            assertThat(Double.parseDouble(text(buffer -> buffer.exact(time)))).isEqualTo(time);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"0", "-0.0", "1", "20.005", "-0.38268343", "0.001", "128.62564", "999999.94", "3.4028235E38"})
    void aFloatHasNoNeedlessDigits(String number) {
        assertThat(text(buffer -> buffer.exact(Float.parseFloat(number)))).isEqualTo(number);
    }

    @ParameterizedTest
    @CsvSource({
        "0.015625, 0.01562", "0.046875, 0.04688", "-0.015625, -0.01562", "0.000005, 0.00001", "0.000015, 0.00002",
        "2.000005, 2.00000", "-0.0, 0.00000", "-0.000004, 0.00000", "9.999996, 10.00000", "1e12, 1000000000000.00000"
    })
    void roundsTheExactValueHalfToEven(double value, String expected) {
        assertThat(text(buffer -> buffer.fiveDecimals(value))).isEqualTo(expected);
    }

    @Test
    void agreesWithExactArithmeticNearHalves() {
        Random random = new Random(5);
        for (int i = 0; i < 10_000; i++) {
            double half = ((random.nextLong() >> (14 + random.nextInt(49))) + 0.5) / 1e5;
            for (double value : new double[] {half, Math.nextUp(half), Math.nextDown(half), (float) half}) {
                assertThat(text(buffer -> buffer.fiveDecimals(value)))
                        .isEqualTo(new BigDecimal(value)
                                .setScale(5, RoundingMode.HALF_EVEN)
                                .toPlainString());
            }
        }
    }

    private static String text(Consumer<AsciiBuffer> tokens) {
        AsciiBuffer buffer = new AsciiBuffer(1);
        tokens.accept(buffer);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            buffer.drainTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(StandardCharsets.US_ASCII);
    }
}

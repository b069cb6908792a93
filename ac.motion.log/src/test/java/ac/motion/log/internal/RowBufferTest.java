package ac.motion.log.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowBufferTest {
    private final RowBuffer row = new RowBuffer();

    @ParameterizedTest
    @CsvSource({
        "0.015625, 0.01562", "0.046875, 0.04688", "-0.015625, -0.01562", "0.000005, 0.00001", "0.000015, 0.00002",
        "2.000005, 2.00000", "-0.0, 0.00000", "-0.000004, 0.00000", "9.999996, 10.00000", "1e12, 1000000000000.00000"
    })
    void roundsTheExactValueHalfToEven(double value, String expected) throws IOException {
        assertThat(format(value)).isEqualTo(expected);
    }

    @Test
    void agreesWithExactArithmeticNearHalves() throws IOException {
        Random random = new Random(5);
        for (int i = 0; i < 10_000; i++) {
            double half = ((random.nextLong() >> (14 + random.nextInt(49))) + 0.5) / 1e5;
            for (double value : new double[] {half, Math.nextUp(half), Math.nextDown(half), (float) half}) {
                assertThat(format(value))
                        .isEqualTo(new BigDecimal(value)
                                .setScale(5, RoundingMode.HALF_EVEN)
                                .toPlainString());
            }
        }
    }

    private String format(double value) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        row.real(value);
        row.endRow();
        row.drainTo(out);
        return out.toString(StandardCharsets.US_ASCII).strip();
    }
}

package ac.motion.log.internal;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Formats text and numbers straight into bytes, for logs and traces alike. It is the same in every locale, and
 * allocates nothing for numbers of everyday size. It exists because writing numbers is most of the work of both, and
 * the libraries' formatters make a string of each.
 */
public final class AsciiBuffer {
    private static final byte[] HEX = "0123456789ABCDEF".getBytes(StandardCharsets.US_ASCII);
    private static final int LONGEST_NUMBER = 32;
    private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11};

    /** Below this size, a number's digits fit a double exactly, with bits to spare for rounding. */
    private static final double EVERYDAY = 1e9;

    /** The bits that a double has beyond a float's. */
    private static final long EXTRA_BITS = (1L << 29) - 1;

    /** The value of those bits exactly halfway between two floats. */
    private static final long HALFWAY = 1L << 28;

    /** The three characters of each number below 1000, the first in the lowest byte. Dividing by ten is slow. */
    private static final int[] THREE_DIGITS = IntStream.range(0, 1000)
            .map(n -> ('0' + n / 100) | (('0' + n / 10 % 10) << 8) | (('0' + n % 10) << 16))
            .toArray();

    private byte[] bytes;
    private int length;

    /** Starts with room for so many bytes, and grows when they are used. */
    public AsciiBuffer(int capacity) {
        bytes = new byte[capacity];
    }

    public void clear() {
        length = 0;
    }

    public int length() {
        return length;
    }

    /** The character that was added last. */
    char last() {
        return (char) bytes[length - 1];
    }

    /** Writes out the bytes, and is then empty even if that failed. */
    public void drainTo(OutputStream out) throws IOException {
        int count = length;
        length = 0;
        out.write(bytes, 0, count);
    }

    public AsciiBuffer put(char ascii) {
        reserve(1);
        bytes[length++] = (byte) ascii;
        return this;
    }

    // This getBytes takes each character's low byte, which is right for ASCII, and makes no copy.
    @SuppressWarnings("deprecation")
    public AsciiBuffer put(String ascii) {
        reserve(ascii.length());
        ascii.getBytes(0, ascii.length(), bytes, length);
        length += ascii.length();
        return this;
    }

    /** An id or a set of bits, as "0x" and eight digits. */
    public AsciiBuffer bits(int value) {
        return put('0').put('x').hex(value, 8);
    }

    AsciiBuffer hex(int value, int digits) {
        reserve(digits);
        int at = length;
        for (int i = 0; i < digits; i++) {
            bytes[at + i] = HEX[(value >>> (4 * (digits - 1 - i))) & 0xF];
        }
        length = at + digits;
        return this;
    }

    void whole(long value) {
        reserve(LONGEST_NUMBER);
        length = NumberOutput.outputLong(value, bytes, length);
    }

    /** Five decimals, rounded half to even from the exact value as C's printf does, and no sign on a zero. */
    public AsciiBuffer fiveDecimals(double value) {
        if (Math.abs(value) < EVERYDAY) {
            long digits = roundedProduct(Math.abs(value), 100_000);
            decimal(value < 0 && digits != 0, (int) (digits / 100_000), (int) (digits % 100_000), 5);
        } else if (Double.isFinite(value)) {
            put(new BigDecimal(value).setScale(5, RoundingMode.HALF_EVEN).toPlainString());
        } else {
            put(Double.toString(value));
        }
        return this;
    }

    /** A finite float, in digits that read back to the same bits. Seven, eight or nine significant ones always do. */
    void exact(float value) {
        double size = Math.abs(value);
        if (Float.floatToRawIntBits(value) == 0) {
            put('0');
            return;
        }
        if (size >= 0.001 && size < 1e6) {
            int fewest = 9;
            while (size * POWERS_OF_TEN[fewest] >= 1e7) {
                fewest--;
            }
            for (int decimals = fewest; decimals <= fewest + 2; decimals++) {
                double digits = Math.rint(size * POWERS_OF_TEN[decimals]);
                double read = digits / POWERS_OF_TEN[decimals];
                // Halfway between two floats, a reader that rounds only once could choose the other.
                if ((float) read == (float) size && (Double.doubleToRawLongBits(read) & EXTRA_BITS) != HALFWAY) {
                    trimmedDecimal(value < 0, digits, decimals);
                    return;
                }
            }
        }
        putWithoutPointZero(NumberOutput.toString(value, true));
    }

    /** A finite double, in digits that read back to the same bits. Most times are whole microseconds. */
    void exact(double value) {
        double micros = Math.rint(value * 1e6);
        if (value > 0 && value < EVERYDAY && micros / 1e6 == value) {
            trimmedDecimal(false, micros, 6);
        } else {
            putWithoutPointZero(NumberOutput.toString(value, true));
        }
    }

    /** The exact product, rounded half to even. */
    private static long roundedProduct(double value, double scale) {
        double product = value * scale;
        double nearest = Math.rint(product);
        if (Math.abs(product - nearest) != 0.5) {
            return (long) nearest;
        }
        // The multiplication may itself have rounded onto the half. What it lost tells from which side.
        double lost = Math.fma(value, scale, -product);
        return (long) (lost == 0 ? nearest : product + Math.copySign(0.5, lost));
    }

    /** Writes a whole number's digits with a point before the last so many, and without needless zeros. */
    private void trimmedDecimal(boolean negative, double digits, int decimals) {
        int whole = (int) (digits / POWERS_OF_TEN[decimals]);
        decimal(negative, whole, (int) (digits - whole * POWERS_OF_TEN[decimals]), decimals);
        while (last() == '0') {
            length--;
        }
        length -= last() == '.' ? 1 : 0;
    }

    private void decimal(boolean negative, int whole, int fraction, int decimals) {
        reserve(LONGEST_NUMBER);
        int at = length;
        if (negative) {
            bytes[at++] = '-';
        }
        at = whole < 1000
                ? putFewDigits(at, whole, whole >= 100 ? 3 : whole >= 10 ? 2 : 1)
                : NumberOutput.outputInt(whole, bytes, at);
        bytes[at++] = '.';
        length = putDigits(at, fraction, decimals);
    }

    /** Writes a number as exactly so many digits, with zeros in front, and gives the place after them. */
    private int putDigits(int at, int value, int count) {
        return count > 3
                ? putFewDigits(putDigits(at, value / 1000, count - 3), value % 1000, 3)
                : putFewDigits(at, value, count);
    }

    private int putFewDigits(int at, int belowThousand, int count) {
        int digits = THREE_DIGITS[belowThousand] >>> (8 * (3 - count));
        // Whatever is written past the count is overwritten by what follows.
        bytes[at] = (byte) digits;
        bytes[at + 1] = (byte) (digits >>> 8);
        bytes[at + 2] = (byte) (digits >>> 16);
        return at + count;
    }

    /** A negative zero keeps its ".0", without which most JSON readers would lose its sign. */
    private void putWithoutPointZero(String number) {
        put(number);
        length -= number.endsWith(".0") && !number.equals("-0.0") ? 2 : 0;
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}

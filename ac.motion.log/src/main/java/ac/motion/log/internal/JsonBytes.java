package ac.motion.log.internal;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * JSON tokens as ASCII bytes, in a buffer that is used again for each line. A general JSON writer takes three times as
 * long as decoding a capture does, most of it on numbers.
 */
final class JsonBytes {
    private static final String HEX = "0123456789ABCDEF";
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPES = "\"\\bfnrt";
    private static final int LONGEST_NUMBER = 32;
    private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11};
    /** The bits that a double has beyond a float's, and their value exactly halfway between two floats. */
    private static final long EXTRA_BITS = (1L << 29) - 1;

    private static final long HALFWAY = 1L << 28;

    private byte[] bytes = new byte[512];
    private int length;

    void clear() {
        length = 0;
    }

    int length() {
        return length;
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, length);
    }

    void mark(char mark) {
        reserve(1);
        bytes[length++] = (byte) mark;
    }

    /** A comma, unless an object or a list has just been opened. */
    void separate() {
        if (bytes[length - 1] != '{' && bytes[length - 1] != '[') {
            mark(',');
        }
    }

    /** Text that needs no escapes. */
    @SuppressWarnings(
            "deprecation") // It takes each character's low byte, which is right for ASCII, and copies nothing.
    void plain(String ascii) {
        reserve(ascii.length());
        ascii.getBytes(0, ascii.length(), bytes, length);
        length += ascii.length();
    }

    void string(String text) {
        mark('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
                mark(c);
            } else if (ESCAPED.indexOf(c) >= 0) {
                mark('\\');
                mark(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else {
                plain("\\u");
                hex(c, 4);
            }
        }
        mark('"');
    }

    void hex(int value, int digits) {
        reserve(digits);
        for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) {
            bytes[length++] = (byte) HEX.charAt((value >>> shift) & 0xF);
        }
    }

    void number(long value) {
        reserve(LONGEST_NUMBER);
        length = NumberOutput.outputLong(value, bytes, length);
    }

    /** A finite float, in digits that read back to the same bits. Seven, eight or nine significant ones always do. */
    void number(float value) {
        double size = Math.abs(value);
        if (Float.floatToRawIntBits(value) == 0) {
            mark('0');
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
                    decimal(value < 0, (long) digits, decimals);
                    return;
                }
            }
        }
        general(NumberOutput.toString(value, true));
    }

    /** A finite double, in digits that read back to the same bits. Most times are whole microseconds. */
    void number(double value) {
        double micros = Math.rint(value * 1e6);
        if (value > 0 && value < 1e9 && micros / 1e6 == value) {
            decimal(false, (long) micros, 6);
        } else {
            general(NumberOutput.toString(value, true));
        }
    }

    private void decimal(boolean negative, long digits, int decimals) {
        if (negative) {
            mark('-');
        }
        long unit = (long) POWERS_OF_TEN[decimals];
        long whole = (long) (digits / POWERS_OF_TEN[decimals]);
        number(whole);
        if (digits != whole * unit) {
            // The leading 1 keeps the fraction's leading zeros, and then makes way for the point.
            int point = length;
            number(unit + digits - whole * unit);
            bytes[point] = '.';
            while (bytes[length - 1] == '0') {
                length--;
            }
        }
    }

    /** Drops a trailing ".0", except from a negative zero, whose sign most JSON readers would then lose. */
    private void general(String number) {
        plain(number);
        length -= number.endsWith(".0") && !number.equals("-0.0") ? 2 : 0;
    }

    private void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + more));
        }
    }
}

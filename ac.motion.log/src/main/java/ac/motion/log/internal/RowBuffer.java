package ac.motion.log.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.IntStream;

/** Formats the cells of a CSV straight into bytes, the same in every locale and with no allocation. */
public final class RowBuffer {
    /** Room for a row whose every real number is as long as its type allows. */
    private static final int LONGEST_ROW = 2048;

    private static final int DECIMALS = 5;
    private static final int SCALE = 100_000;

    /** Below this, the whole part fits an int, and a scaled value keeps the bits that tell its side of a half. */
    private static final double LARGEST_QUICK = 1e9;

    /** The three characters of each number below 1000, the first in the lowest byte. Dividing by ten is slow. */
    private static final int[] THREE_DIGITS = IntStream.range(0, 1000)
            .map(n -> ('0' + n / 100) | (('0' + n / 10 % 10) << 8) | (('0' + n % 10) << 16))
            .toArray();

    private final byte[] bytes = new byte[1 << 16];
    private int length;

    public boolean isNearlyFull() {
        return length > bytes.length - LONGEST_ROW;
    }

    public void drainTo(OutputStream out) throws IOException {
        int count = length;
        length = 0;
        out.write(bytes, 0, count);
    }

    /** Ends the row after its last cell. */
    public void endRow() {
        bytes[length - 1] = '\n';
    }

    public void text(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
        put(',');
    }

    public void flag(boolean value) {
        put(value ? '1' : '0');
        put(',');
    }

    public void hex(int value) {
        put('0');
        put('x');
        for (int shift = 28; shift >= 0; shift -= 4) {
            int digit = (value >>> shift) & 0xF;
            put(digit < 10 ? '0' + digit : 'A' - 10 + digit);
        }
        put(',');
    }

    /** Five decimals, rounded half to even from the exact value as C's printf does, and no sign on a zero. */
    public void real(double value) {
        if (!(Math.abs(value) < LARGEST_QUICK)) {
            text(
                    Double.isFinite(value)
                            ? new BigDecimal(value)
                                    .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                                    .toPlainString()
                            : Double.toString(value));
            return;
        }
        long scaled = scaleAndRound(Math.abs(value));
        if (value < 0 && scaled != 0) {
            put('-');
        }
        int whole = (int) (scaled / SCALE);
        int fraction = (int) (scaled - (long) whole * SCALE);
        int hundreds = fraction / 100;
        putWhole(whole);
        put('.');
        putLastDigits(hundreds, 3);
        putLastDigits(fraction - 100 * hundreds, 2);
        put(',');
    }

    private static long scaleAndRound(double value) {
        double product = value * SCALE;
        double nearest = Math.rint(product);
        if (Math.abs(product - nearest) != 0.5) {
            return (long) nearest;
        }
        // The product may have been rounded onto the half. Each part of the split value multiplies exactly, which
        // gives the sign of that rounding.
        double high = Double.longBitsToDouble(Double.doubleToRawLongBits(value) & (-1L << 27));
        double lost = (high * SCALE - product) + (value - high) * SCALE;
        return (long) (lost == 0 ? nearest : product + Math.copySign(0.5, lost));
    }

    private void putWhole(int value) {
        if (value >= 1000) {
            putWhole(value / 1000);
            putLastDigits(value % 1000, 3);
        } else if (value >= 100) {
            putLastDigits(value, 3);
        } else {
            putLastDigits(value, value >= 10 ? 2 : 1);
        }
    }

    private void putLastDigits(int belowThousand, int count) {
        int digits = THREE_DIGITS[belowThousand] >>> (8 * (3 - count));
        // Whatever is written past the count is overwritten by what follows.
        bytes[length] = (byte) digits;
        bytes[length + 1] = (byte) (digits >>> 8);
        bytes[length + 2] = (byte) (digits >>> 16);
        length += count;
    }

    private void put(int character) {
        bytes[length++] = (byte) character;
    }
}

package ac.motion.log.internal;

import ac.motion.api.command.MotionCommand;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One JSON value, read as the type that its field has. A mismatch is an {@link IllegalArgumentException}. */
final class Value {
    private static final Pattern HEX = Pattern.compile("0[xX][0-9a-fA-F]{1,8}");
    private static final Pattern NAN_BITS = Pattern.compile("NaN:0x[7F]F[89A-F][0-9A-F]{5}");
    private static final double LARGEST_EXACT_WHOLE = 1L << 53;

    private final String path;
    private final @Nullable Object content;

    /** A number as it was written, so that it is rounded once, to the type that is asked for. */
    record Numeral(String text) {}

    record Items(List<Value> values) {}

    Value(String path, @Nullable Object content) {
        this.path = path;
        this.content = content;
    }

    boolean isNull() {
        return content == null;
    }

    boolean isWord(String word) {
        return content instanceof String text && Words.fold(text).equals(word);
    }

    boolean isText() {
        return content instanceof String;
    }

    String text() {
        if (content instanceof String text) {
            return text;
        }
        throw mustBe("text");
    }

    boolean flag() {
        if (content instanceof Boolean flag) {
            return flag;
        }
        throw mustBe("true or false");
    }

    double seconds() {
        if (content instanceof Numeral numeral) {
            return Double.parseDouble(numeral.text());
        }
        throw mustBe("a number");
    }

    float real() {
        if (content instanceof Numeral numeral) {
            float value = Float.parseFloat(numeral.text());
            if (Float.isFinite(value)) {
                return value;
            }
        }
        throw mustBe("a finite number");
    }

    /** A number of an order, which is kept as it was sent even if it is not finite. */
    float anyReal() {
        if (!(content instanceof String text)) {
            return real();
        }
        if (NAN_BITS.matcher(text).matches()) {
            return Float.intBitsToFloat(HexFormat.fromHexDigits(text, text.length() - 8, text.length()));
        }
        return switch (text) {
            case "NaN" -> Float.NaN;
            case "Infinity" -> Float.POSITIVE_INFINITY;
            case "-Infinity" -> Float.NEGATIVE_INFINITY;
            default -> throw mustBe("a number");
        };
    }

    long whole(long least, long most) {
        String wanted = "a whole number from " + least + " to " + most;
        if (!(content instanceof Numeral numeral)) {
            throw mustBe(wanted);
        }
        long value;
        try {
            value = Long.parseLong(numeral.text());
        } catch (NumberFormatException e) {
            double real = seconds();
            if (real != Math.rint(real) || Math.abs(real) >= LARGEST_EXACT_WHOLE) {
                throw mustBe(wanted);
            }
            value = (long) real;
        }
        if (value < least || value > most) {
            throw mustBe(wanted);
        }
        return value;
    }

    int integer() {
        return (int) whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** An id, a cell or a set of flags. A negative number is the same 32 bits as a signed integer. */
    int bits() {
        if (content instanceof Numeral) {
            return (int) whole(Integer.MIN_VALUE, 0xFFFF_FFFFL);
        }
        if (content instanceof String text && HEX.matcher(text).matches()) {
            return HexFormat.fromHexDigits(text, 2, text.length());
        }
        throw mustBe("\"0x\" and up to eight hexadecimal digits, or a plain integer");
    }

    MotionCommand command() {
        if (content instanceof String text && !HEX.matcher(text).matches()) {
            return MotionCommand.find(text).orElseThrow(() -> mustBe("a command, such as \"RunForward\""));
        }
        MotionCommand command = MotionCommand.of(bits());
        if (content instanceof Numeral
                && command.value() >>> 16 == 0
                && !command.equals(MotionCommand.ofIndex(command.index()))) {
            throw mustBe("a command's name or all its 32 bits, not its index");
        }
        return command;
    }

    <E extends Enum<E>> E constant(Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            if (isWord(Words.fold(Words.of(constant)))) {
                return constant;
            }
        }
        throw mustBe(
                Arrays.stream(type.getEnumConstants()).map(Words::of).collect(Collectors.joining(", ", "one of ", "")));
    }

    float[] reals(int count) {
        if (!(content instanceof Items items) || items.values().size() != count) {
            throw mustBe("a list of " + count + " numbers");
        }
        float[] reals = new float[count];
        for (int i = 0; i < count; i++) {
            reals[i] = items.values().get(i).real();
        }
        return reals;
    }

    Vector3fc vector() {
        float[] reals = reals(3);
        return new Vector3f(reals[0], reals[1], reals[2]);
    }

    List<Value> list() {
        if (content instanceof Items items) {
            return items.values();
        }
        throw mustBe("a list");
    }

    Fields object() {
        if (content instanceof Fields fields) {
            return fields;
        }
        throw mustBe("an object");
    }

    IllegalArgumentException mustBe(String wanted) {
        return new IllegalArgumentException(Words.quote(path) + " must be " + wanted + ", but has " + this);
    }

    @Override
    public String toString() {
        if (content instanceof String text) {
            return Words.quote(text);
        }
        if (content instanceof Numeral numeral) {
            return numeral.text();
        }
        if (content instanceof Items items) {
            return "a list of " + items.values().size();
        }
        return content instanceof Fields ? "an object" : String.valueOf(content);
    }
}

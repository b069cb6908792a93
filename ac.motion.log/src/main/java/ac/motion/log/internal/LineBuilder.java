package ac.motion.log.internal;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Writes the fields of one line. A method that takes a fallback leaves the field out if it has that value. Lines are
 * pure ASCII, so a name from the wire cannot act on a terminal.
 */
public final class LineBuilder {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPES = "\"\\bfnrt";

    private final AsciiBuffer json = new AsciiBuffer(512);

    /** Builds a line, in place of the one before. */
    void line(double time, Consumer<LineBuilder> fields) {
        json.clear();
        json.put('{');
        seconds("t", time);
        fields.accept(this);
        json.put("}\n");
    }

    /** Writes out the line, or throws {@link IllegalArgumentException} if it is too long to be read back. */
    public void writeTo(OutputStream out) throws IOException {
        if (json.length() - 1 > LogLimits.LINE_LENGTH) {
            throw new IllegalArgumentException(
                    "the line would be longer than " + LogLimits.LINE_LENGTH + " characters");
        }
        json.drainTo(out);
    }

    void text(String name, String value) {
        field(name);
        writeString(value);
    }

    void texts(String name, List<String> values) {
        list(name, values, this::writeString);
    }

    void flag(String name, boolean value) {
        field(name).put(String.valueOf(value));
    }

    void flag(String name, boolean value, boolean fallback) {
        if (value != fallback) {
            flag(name, value);
        }
    }

    void whole(String name, long value) {
        field(name).whole(value);
    }

    void whole(String name, long value, long fallback) {
        if (value != fallback) {
            whole(name, value);
        }
    }

    void bits(String name, int value) {
        field(name).put('"').bits(value).put('"');
    }

    void bits(String name, int value, int fallback) {
        if (value != fallback) {
            bits(name, value);
        }
    }

    void seconds(String name, double value) {
        field(name).exact(value);
    }

    void real(String name, float value) {
        field(name);
        writeReal(value);
    }

    void real(String name, float value, float fallback) {
        if (Float.floatToRawIntBits(value) != Float.floatToRawIntBits(fallback)) {
            real(name, value);
        }
    }

    void reals(String name, float... values) {
        field(name).put('[');
        for (float value : values) {
            separate();
            writeReal(value);
        }
        json.put(']');
    }

    void vector(String name, @Nullable Vector3fc value) {
        if (value != null) {
            reals(name, value.x(), value.y(), value.z());
        }
    }

    void vectorUnlessZero(String name, Vector3fc value) {
        if (!areZero(value.x(), value.y(), value.z())) {
            vector(name, value);
        }
    }

    /** Whether all three are zero with no sign, which is what a reader fills in. */
    static boolean areZero(float x, float y, float z) {
        return (Float.floatToRawIntBits(x) | Float.floatToRawIntBits(y) | Float.floatToRawIntBits(z)) == 0;
    }

    void command(String name, MotionCommand value) {
        boolean named = MotionCommand.ofIndex(value.index()).equals(value);
        text(name, named ? value.toString() : CellId.format(value.value()));
    }

    void command(String name, MotionCommand value, MotionCommand fallback) {
        if (!value.equals(fallback)) {
            command(name, value);
        }
    }

    void constant(String name, Enum<?> value) {
        text(name, Words.of(value));
    }

    <E extends Enum<E>> void constant(String name, E value, E fallback) {
        if (!value.equals(fallback)) {
            constant(name, value);
        }
    }

    void object(String name, Runnable fields) {
        field(name);
        writeObject(fields);
    }

    /** A list of objects, left out if it is empty. */
    <T> void objects(String name, List<T> items, Consumer<T> fields) {
        if (!items.isEmpty()) {
            list(name, items, item -> writeObject(() -> fields.accept(item)));
        }
    }

    private <T> void list(String name, List<T> items, Consumer<T> writer) {
        field(name).put('[');
        for (T item : items) {
            separate();
            writer.accept(item);
        }
        json.put(']');
    }

    private void writeObject(Runnable fields) {
        json.put('{');
        fields.run();
        json.put('}');
    }

    private void writeReal(float value) {
        int bits = Float.floatToRawIntBits(value);
        if (Float.isFinite(value)) {
            json.exact(value);
        } else {
            writeString(bits == Float.floatToIntBits(value) ? Float.toString(value) : "NaN:" + CellId.format(bits));
        }
    }

    private void writeString(String text) {
        json.put('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
                json.put(c);
            } else if (ESCAPED.indexOf(c) >= 0) {
                json.put('\\').put(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else {
                json.put("\\u").hex(c, 4);
            }
        }
        json.put('"');
    }

    private AsciiBuffer field(String name) {
        separate();
        return json.put('"').put(name).put('"').put(':');
    }

    /** A comma, unless an object or a list has just been opened. */
    private void separate() {
        if (json.last() != '{' && json.last() != '[') {
            json.put(',');
        }
    }
}

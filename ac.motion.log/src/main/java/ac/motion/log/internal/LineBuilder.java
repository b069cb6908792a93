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
    private final JsonBytes json = new JsonBytes();

    /** Builds a line, in place of the one before. */
    void line(double time, Consumer<LineBuilder> fields) {
        json.clear();
        json.mark('{');
        seconds("t", time);
        fields.accept(this);
        json.plain("}\n");
    }

    /** Writes out the line, or throws {@link IllegalArgumentException} if it is too long to be read back. */
    public void writeTo(OutputStream out) throws IOException {
        if (json.length() - 1 > Limits.LINE_LENGTH) {
            throw new IllegalArgumentException("the line would be longer than " + Limits.LINE_LENGTH + " characters");
        }
        json.writeTo(out);
    }

    void text(String name, String value) {
        field(name).string(value);
    }

    void texts(String name, List<String> values) {
        list(name, values, json::string);
    }

    void flag(String name, boolean value) {
        field(name).plain(String.valueOf(value));
    }

    void flag(String name, boolean value, boolean fallback) {
        if (value != fallback) {
            flag(name, value);
        }
    }

    void whole(String name, long value) {
        field(name).number(value);
    }

    void whole(String name, long value, long fallback) {
        if (value != fallback) {
            whole(name, value);
        }
    }

    void bits(String name, int value) {
        field(name).plain("\"0x");
        json.hex(value, 8);
        json.mark('"');
    }

    void bits(String name, int value, int fallback) {
        if (value != fallback) {
            bits(name, value);
        }
    }

    void seconds(String name, double value) {
        field(name).number(value);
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
        field(name).mark('[');
        for (float value : values) {
            json.separate();
            writeReal(value);
        }
        json.mark(']');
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
        field(name).mark('[');
        for (T item : items) {
            json.separate();
            writer.accept(item);
        }
        json.mark(']');
    }

    private void writeObject(Runnable fields) {
        json.mark('{');
        fields.run();
        json.mark('}');
    }

    private void writeReal(float value) {
        int bits = Float.floatToRawIntBits(value);
        if (Float.isFinite(value)) {
            json.number(value);
        } else {
            json.string(bits == Float.floatToIntBits(value) ? Float.toString(value) : "NaN:" + CellId.format(bits));
        }
    }

    private JsonBytes field(String name) {
        json.separate();
        json.mark('"');
        json.plain(name);
        json.mark('"');
        json.mark(':');
        return json;
    }
}

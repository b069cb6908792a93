package ac.motion.log.internal;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Writes the fields of one line. A method that takes a fallback leaves the field out if it has that value. Lines are
 * pure ASCII, so a name from the wire cannot act on a terminal.
 */
final class LineBuilder {
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final JsonGenerator json;

    private interface Step {
        void run() throws IOException;
    }

    private LineBuilder(JsonGenerator json) {
        this.json = json;
    }

    static String line(double time, Consumer<LineBuilder> fields) {
        StringWriter text = new StringWriter(256);
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartObject();
            LineBuilder line = new LineBuilder(json);
            line.seconds("t", time);
            fields.accept(line);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    void text(String name, String value) {
        field(name, () -> json.writeString(value));
    }

    void texts(String name, List<String> values) {
        field(name, () -> json.writeArray(values.toArray(String[]::new), 0, values.size()));
    }

    void flag(String name, boolean value) {
        field(name, () -> json.writeBoolean(value));
    }

    void flag(String name, boolean value, boolean fallback) {
        if (value != fallback) {
            flag(name, value);
        }
    }

    void whole(String name, long value) {
        field(name, () -> json.writeNumber(value));
    }

    void whole(String name, long value, long fallback) {
        if (value != fallback) {
            whole(name, value);
        }
    }

    void bits(String name, int value) {
        text(name, CellId.format(value));
    }

    void bits(String name, int value, int fallback) {
        if (value != fallback) {
            bits(name, value);
        }
    }

    void seconds(String name, double value) {
        field(name, () -> json.writeNumber(shorten(NumberOutput.toString(value, true))));
    }

    void real(String name, float value) {
        field(name, () -> writeReal(value));
    }

    void real(String name, float value, float fallback) {
        if (Float.floatToRawIntBits(value) != Float.floatToRawIntBits(fallback)) {
            real(name, value);
        }
    }

    void reals(String name, float... values) {
        field(name, () -> {
            json.writeStartArray();
            for (float value : values) {
                writeReal(value);
            }
            json.writeEndArray();
        });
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
        boolean named =
                MotionCommand.find(value.toString()).filter(value::equals).isPresent();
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
        field(name, () -> writeObject(fields));
    }

    /** A list of objects, left out if it is empty. */
    <T> void objects(String name, List<T> items, Consumer<T> fields) {
        if (!items.isEmpty()) {
            field(name, () -> {
                json.writeStartArray();
                for (T item : items) {
                    writeObject(() -> fields.accept(item));
                }
                json.writeEndArray();
            });
        }
    }

    private void writeObject(Runnable fields) throws IOException {
        json.writeStartObject();
        fields.run();
        json.writeEndObject();
    }

    private void writeReal(float value) throws IOException {
        int bits = Float.floatToRawIntBits(value);
        if (Float.isFinite(value)) {
            json.writeNumber(shorten(NumberOutput.toString(value, true)));
        } else if (bits == Float.floatToIntBits(value)) {
            json.writeString(Float.toString(value));
        } else {
            json.writeString("NaN:" + CellId.format(bits));
        }
    }

    /** Drops a trailing ".0", except from a negative zero, whose sign most JSON readers would then lose. */
    private static String shorten(String number) {
        return number.endsWith(".0") && !number.equals("-0.0") ? number.substring(0, number.length() - 2) : number;
    }

    private void field(String name, Step value) {
        try {
            json.writeFieldName(name);
            value.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package ac.motion.cli.viewer;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** Rows of whole numbers. Each is kept as the text of its difference from the row before, which compresses well. */
final class Series {
    private final StringBuilder text = new StringBuilder();
    private final long[] last;

    Series(int columns) {
        last = new long[columns];
    }

    /** Seconds as milliseconds, or metres as millimetres. */
    static long milli(double value) {
        return Math.round(value * 1000);
    }

    void add(long... row) {
        for (int column = 0; column < last.length; column++) {
            text.append(text.isEmpty() ? "" : ",").append(row[column] - last[column]);
            last[column] = row[column];
        }
    }

    void write(String field, JsonGenerator json) throws IOException {
        json.writeFieldName(field);
        write(json);
    }

    void write(JsonGenerator json) throws IOException {
        json.writeRawValue("[" + text + "]");
    }
}

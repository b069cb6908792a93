package ac.motion.cli.score;

import ac.motion.api.space.Position;
import ac.motion.cli.io.FileProblems;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.joml.Vector3d;

/**
 * Reads the positions of a trace, as we write it or as a spreadsheet saves it: a CSV file with the columns {@code t,
 * id, cell, x, y, z} in any order. The separator is the one under which such a header is found.
 */
public final class TraceFile {
    private static final List<String> TRACE = List.of("t", "id", "cell", "x", "y", "z");
    private static final List<String> REPORTS = List.of("t", "id", "x", "y");
    private static final char[] SEPARATORS = {',', ';', '\t'};
    private static final int MOST_TITLE_ROWS = 20;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?((\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?|NaN|Infinity)");

    private final List<String> columns;
    private final Tracks tracks = new Tracks();
    private List<String> header = List.of();
    private long line = 1;
    private boolean sawDecimalPoint;
    private boolean sawDecimalComma;

    private TraceFile(List<String> columns) {
        this.columns = columns;
    }

    /** Reads a whole file. A failure's message names the file, the line and the cause. */
    public static Tracks read(Path file) throws IOException {
        return read(file, TRACE);
    }

    /** Reads a client's own reports, whose columns are {@code t, id, x, y}, in metres from the world's corner. */
    static Tracks readReports(Path file) throws IOException {
        return read(file, REPORTS);
    }

    private static Tracks read(Path file, List<String> columns) throws IOException {
        TraceFile trace = new TraceFile(columns);
        try {
            for (char separator : SEPARATORS) {
                if (trace.readWith(separator, file)) {
                    return trace.tracks;
                }
            }
            throw new IllegalArgumentException("there is no header with the columns " + String.join(", ", columns));
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ":" + trace.line + ": " + e.getMessage(), e);
        } catch (CsvParseException e) {
            throw new IOException(file + ":" + trace.line + ": what follows is not CSV; is a quote left open?", e);
        } catch (UncheckedIOException e) {
            throw FileProblems.named(file.toString(), "read", Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw FileProblems.named(file.toString(), "read", e);
        }
    }

    /** Returns false if no header is found with this separator. */
    private boolean readWith(char separator, Path file) throws IOException {
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .allowExtraCharsAfterClosingQuote(true)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .ofCsvRecord(file)) {
            Iterator<CsvRecord> rows = csv.iterator();
            if (!findHeader(rows)) {
                return false;
            }
            rows.forEachRemaining(this::add);
            return true;
        }
    }

    private boolean findHeader(Iterator<CsvRecord> rows) {
        for (int titles = 0; titles <= MOST_TITLE_ROWS && rows.hasNext(); titles++) {
            CsvRecord row = rows.next();
            header = row.getFields().stream()
                    .map(name -> name.strip().toLowerCase(Locale.ROOT))
                    .toList();
            if (header.containsAll(columns)) {
                line = row.getStartingLineNumber();
                columns.forEach(this::checkIsUnique);
                return true;
            }
        }
        return false;
    }

    private void checkIsUnique(String column) {
        if (header.indexOf(column) != header.lastIndexOf(column)) {
            throw new IllegalArgumentException("the header has two columns named " + column);
        }
    }

    private void add(CsvRecord row) {
        line = row.getStartingLineNumber();
        int filled = row.getFieldCount();
        while (filled > 0 && row.getField(filled - 1).isBlank()) {
            filled--;
        }
        if (filled > header.size()) {
            throw new IllegalArgumentException(
                    "the row has " + filled + " columns, but the header has " + header.size());
        }
        if (filled > 0 && !columns.contains("cell")) {
            tracks.add(id(row, "id"), real(row, "t"), new Vector3d(real(row, "x"), real(row, "y"), 0));
        } else if (filled > 0) {
            double time = real(row, "t");
            int id = id(row, "id");
            Position position = Position.of(
                    id(row, "cell"), (float) real(row, "x"), (float) real(row, "y"), (float) real(row, "z"), 0);
            tracks.add(id, time, position);
        }
    }

    private String text(CsvRecord row, String column) {
        int index = header.indexOf(column);
        if (index >= row.getFieldCount()) {
            throw new IllegalArgumentException(
                    "the row has " + row.getFieldCount() + " columns, but needs " + header.size());
        }
        return row.getField(index).strip();
    }

    private int id(CsvRecord row, String column) {
        String text = text(row, column);
        try {
            boolean hex = text.regionMatches(true, 0, "0x", 0, 2);
            return hex ? Integer.parseUnsignedInt(text.substring(2), 16) : Integer.parseUnsignedInt(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(column + " is not a 32-bit id", e);
        }
    }

    private double real(CsvRecord row, String column) {
        String text = text(row, column);
        if (!NUMBER.matcher(text).matches()) {
            throw new IllegalArgumentException(column + " is not a number");
        }
        checkDecimalMark(column, text);
        double value = Double.parseDouble(text.replace(',', '.'));
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(column + " is not finite");
        }
        return value;
    }

    /** In a file that has both marks, one of them groups thousands, and a number alone cannot tell which. */
    private void checkDecimalMark(String column, String number) {
        boolean comma = number.contains(",");
        sawDecimalComma |= comma;
        sawDecimalPoint |= number.contains(".");
        if (sawDecimalComma && sawDecimalPoint) {
            throw new IllegalArgumentException(column + " has a decimal " + (comma ? "comma" : "point")
                    + ", but an earlier number has a " + (comma ? "point" : "comma")
                    + "; save the numbers without thousands separators");
        }
    }
}

package ac.motion.cli.score;

import ac.motion.api.space.Position;
import ac.motion.cli.io.FileProblems;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads the positions of a trace: a CSV file whose first columns are {@code t,id,cell,x,y,z}. */
public final class TraceFile {
    private static final List<String> COLUMNS = List.of("t", "id", "cell", "x", "y", "z");

    private TraceFile() {}

    /** Reads a whole file. A failure's message names the file, the line and the cause. */
    public static Tracks read(Path file) throws IOException {
        Tracks tracks = new Tracks();
        long number = 1;
        try (BufferedReader in =
                new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
            String header = in.readLine();
            if (header == null
                    || !fields(header.replace("\uFEFF", "").toLowerCase(Locale.ROOT))
                            .equals(COLUMNS)) {
                throw new IllegalArgumentException("the header must begin with " + String.join(",", COLUMNS));
            }
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                number++;
                if (!line.isBlank()) {
                    add(fields(line), tracks);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ":" + number + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw FileProblems.named(file.toString(), "read", e);
        }
        return tracks;
    }

    private static List<String> fields(String line) {
        return List.of(line.split(",", COLUMNS.size() + 1)).stream()
                .limit(COLUMNS.size())
                .map(String::strip)
                .toList();
    }

    private static void add(List<String> row, Tracks tracks) {
        if (row.size() < COLUMNS.size()) {
            throw new IllegalArgumentException("the row has " + row.size() + " columns, but needs " + COLUMNS.size());
        }
        Position position =
                Position.of(id(row, 2), (float) real(row, 3), (float) real(row, 4), (float) real(row, 5), 0);
        tracks.add(id(row, 1), real(row, 0), position);
    }

    private static int id(List<String> row, int column) {
        String text = row.get(column);
        try {
            boolean hex = text.regionMatches(true, 0, "0x", 0, 2);
            return hex ? Integer.parseUnsignedInt(text.substring(2), 16) : Integer.parseUnsignedInt(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(COLUMNS.get(column) + " is not a 32-bit id", e);
        }
    }

    private static double real(List<String> row, int column) {
        try {
            double value = Double.parseDouble(row.get(column));
            if (Double.isFinite(value)) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(COLUMNS.get(column) + " is not a number", e);
        }
        throw new IllegalArgumentException(COLUMNS.get(column) + " is not finite");
    }
}

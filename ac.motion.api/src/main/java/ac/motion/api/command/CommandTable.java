package ac.motion.api.command;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** The client's list of commands, in the order of their wire indices. */
final class CommandTable {
    /** One command. {@code value2013} is 0 if the 2013 client lacks it. */
    record Row(String name, int value, int value2013) {}

    private CommandTable() {}

    static List<Row> read() {
        try (InputStream in = Objects.requireNonNull(CommandTable.class.getResourceAsStream("commands.tsv"))) {
            String[] lines = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1);
            // The first line names the columns, and the last newline is followed by nothing.
            Row[] rows = new Row[lines.length - 2];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = parse(lines[i + 1]);
            }
            return List.of(rows);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the built-in list of commands", e);
        }
    }

    private static Row parse(String line) {
        String[] columns = line.split("\t", -1);
        int value = Long.decode(columns[1]).intValue();
        int value2013 = switch (columns[2].strip()) {
            case "" -> value;
            case "-" -> 0;
            default -> Long.decode(columns[2].strip()).intValue();
        };
        return new Row(columns[0], value, value2013);
    }
}

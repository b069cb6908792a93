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
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(CommandTable::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the built-in list of commands", e);
        }
    }

    private static Row parse(String line) {
        String[] columns = line.split("\t", -1);
        int value = Long.decode(columns[1]).intValue();
        int value2013 = switch (columns[2]) {
            case "" -> value;
            case "-" -> 0;
            default -> Long.decode(columns[2]).intValue();
        };
        return new Row(columns[0], value, value2013);
    }
}

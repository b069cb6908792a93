package ac.motion.cli.inspect;

import ac.motion.api.space.CellId;
import ac.motion.cli.io.Terminal;
import ac.motion.dat.DatFile;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Lists the records of the game's files, or shows one. */
@Command(name = "dat", description = "List the records of the game's files, or show one as JSON.")
public final class DatCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DIR", description = "The folder of client_portal.dat and client_cell_1.dat.")
    private Path folder;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "ID",
            converter = RecordId.class,
            description = "A record's id in hexadecimal, such as 0x09000001.")
    private @Nullable Integer id;

    @Option(names = "--cell", description = "Look only in the cell file. One id can be in both files.")
    private boolean cellFileOnly;

    public DatCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<DatFile> both = GameFiles.open(folder).files();
        List<DatFile> files = both.subList(cellFileOnly ? 1 : 0, both.size());
        if (id != null) {
            show(files, id);
        } else {
            for (DatFile file : files) {
                list(file);
            }
        }
        return ExitCode.OK;
    }

    private void show(List<DatFile> files, int wanted) throws IOException {
        for (DatFile file : files) {
            Optional<Map<String, Object>> values = file.describe(wanted);
            if (values.isPresent()) {
                JsonTree.write(values.get(), terminal.out());
                return;
            }
        }
        throw new IOException(folder + ": there is no record " + CellId.format(wanted));
    }

    private void list(DatFile file) {
        file.forEachRecord(entry -> {
            try {
                terminal.print(String.format(
                        Locale.ROOT,
                        "%-17s  %s  %-14s %9s bytes",
                        file.name(),
                        entry.get("id"),
                        entry.get("type"),
                        entry.get("length")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** A plain number is decimal. Eight digits with a letter or a leading zero are hexadecimal even without "0x". */
    static final class RecordId implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (text.matches("0[xX]\\p{XDigit}{1,8}")) {
                return HexFormat.fromHexDigits(text.substring(2));
            }
            if (text.matches("[1-9]\\d{0,9}") && Long.parseLong(text) >>> 32 == 0) {
                return Integer.parseUnsignedInt(text);
            }
            if (text.matches("\\p{XDigit}{8}")) {
                return HexFormat.fromHexDigits(text);
            }
            throw new TypeConversionException("'" + text + "' is not a record's id, such as 0x09000001");
        }
    }
}

package ac.motion.cli.check;

import ac.motion.api.space.CellId;
import ac.motion.cli.io.ProgressNotes;
import ac.motion.cli.io.Terminal;
import ac.motion.dat.DatFile;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Tries everything that motion needs of a set of game files, and reports what failed. */
@Command(
        name = "check",
        description = "Try every record, place and motion table of the game's files, and report what fails.")
public final class CheckCommand implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int PATCH_LIST = 0xFFFF0001;

    /** Few records are needed twice, so a larger cache would only give the collector more to copy. */
    private static final long CACHE_BYTES = 8L << 20;

    private static final long HEAP_BYTES = 256L << 20;

    private final Terminal terminal;
    private final Problems problems = new Problems();
    private final List<String> report = new ArrayList<>();
    private final ProgressNotes progress;
    private long total;
    private long done;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "The folder of client_portal.dat and client_cell_1.dat.")
    private Path folder;

    @Option(names = "--dat-2013", description = "The files are from 2005 to 2013, and have the older command numbers.")
    private boolean commands2013;

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
        progress = new ProgressNotes(
                terminal,
                () -> "checked " + Counts.of(done) + " of " + Counts.of(total, "record") + ", " + 100 * done / total
                        + "%");
    }

    @Override
    public Integer call() throws IOException {
        CheckedFiles files = new CheckedFiles(
                GameFiles.builder()
                        .cacheBytes(CACHE_BYTES)
                        .commands2013(commands2013)
                        .onFault(problems::add)
                        .open(folder),
                problems);
        RecordIds portalIds = new RecordIds(files.portal(), problems);
        RecordIds cellIds = new RecordIds(files.cells(), problems);
        total = (long) portalIds.size() + cellIds.size();
        addLine(
                "version",
                String.join(" ", spec.version()) + ", Java " + Runtime.version() + ", "
                        + System.getProperty("os.name"));
        addLine("files", describe(files.portal(), portalIds));
        addLine("", describe(files.cells(), cellIds));

        MissingRecords missing = new MissingRecords(files, portalIds, cellIds, problems);
        checkPortalFile(files, portalIds, missing);
        checkCellFile(files, cellIds, missing);

        addLine("problems", problems.kinds() == 0 ? "none" : Counts.of(problems.kinds(), "kind"));
        report.addAll(problems.lines());
        for (String line : report) {
            terminal.print(line);
        }
        return problems.kinds() == 0 ? ExitCode.OK : FAILED;
    }

    private void checkPortalFile(CheckedFiles files, RecordIds ids, MissingRecords missing) {
        ids.all().forEach(id -> load(files.portal(), id));
        if (!ids.contains(PlaceCheck.HUMAN)) {
            problems.add(files.portal().name(), PlaceCheck.HUMAN, "the human's setup is missing");
        }
        ids.ofType("Setup").mapToObj(files::setup).filter(Objects::nonNull).forEach(missing::findIn);
        missing.findInScenery();
        try (TableCheck tables = new TableCheck(files, problems)) {
            ids.ofType("MotionTable").forEach(id -> {
                tables.check(id);
                progress.update();
            });
            addLine("tables", tables.describe());
        }
    }

    /** Goes landblock by landblock, so that each one's records are tried while they are in the cache. */
    private void checkCellFile(CheckedFiles files, RecordIds ids, MissingRecords missing) {
        try (PlaceCheck places = new PlaceCheck(files, missing, problems)) {
            for (int block = 0; block <= 0xFFFF; block++) {
                int[] records = ids.between(block << 16, (block << 16) | 0xFFFF);
                IntStream.of(records).forEach(id -> load(files.cells(), id));
                if (ids.contains((block << 16) | 0xFFFF)) {
                    places.checkLandblock((block << 16) | 0xFFFF);
                }
                places.checkInterior(
                        IntStream.of(records).filter(CellId::isInterior).toArray());
            }
            addLine("landblocks", places.describeLandblocks());
            addLine("interiors", places.describeInteriors());
        }
    }

    private void load(DatFile file, int id) {
        problems.attempt(() -> file.load(id));
        if (++done % 64 == 0) {
            keepHeapSmall();
        }
        progress.update();
    }

    /** Little stays alive, but left to itself the JVM grows the heap to a quarter of the machine's memory. A full collection shrinks it. */
    private static void keepHeapSmall() {
        Runtime runtime = Runtime.getRuntime();
        long size = runtime.totalMemory();
        if (size > HEAP_BYTES && size - runtime.freeMemory() > HEAP_BYTES / 2) {
            runtime.gc();
        }
    }

    private String describe(DatFile file, RecordIds ids) {
        StringBuilder text = new StringBuilder(file.name() + ", " + Counts.of(ids.size(), "record"));
        problems.attempt(() -> file.describe(PATCH_LIST)
                .ifPresent(list -> text.append(", patch ").append(list.get("total"))));
        return text.toString();
    }

    private void addLine(String label, String text) {
        report.add(String.format(Locale.ROOT, "%-12s%s", label, text));
    }
}

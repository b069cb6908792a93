package ac.motion.cli.play;

import ac.motion.api.asset.Landblock;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.cli.io.Terminal;
import ac.motion.dat.GameFiles;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.BindException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** Serves a game to a browser on this machine, until the command is interrupted. */
@Command(
        name = "play",
        description =
                "Run and jump in a browser, while another client watches through a bad link. It needs no game files.")
public final class PlayCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;
    private static final int HUMAN = 0x02000001;

    /** A cell of Holtburg, whose south-west corner is vertex (3, 0). */
    private static final int TOWN = 0xA9B40019;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Option(names = "--dat", paramLabel = "DIR", description = "Play in the game's own world. Default: a small yard.")
    private @Nullable Path gameFolder;

    @Option(
            names = "--at",
            paramLabel = "CELL,X,Y,Z",
            converter = Start.class,
            description = "Where to start, with --dat. Default: in Holtburg.")
    private @Nullable Position start;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1. Default: any that is free.")
    private int port;

    @Option(names = "--no-open", description = "Only print the page's address, and start no browser.")
    private boolean noOpen;

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new ParameterException(spec.commandLine(), "--port must be from 0 to " + HIGHEST_PORT);
        } else if (start != null && gameFolder == null) {
            throw new ParameterException(spec.commandLine(), "--at needs --dat");
        }
        Venue venue = gameFolder == null ? new Yard().venue() : inGameFiles(gameFolder);
        try (PlayServer server = new PlayServer(venue, port, terminal::warn)) {
            terminal.print(server.address());
            terminal.note("Play there in a browser. Ctrl+C ends it.");
            if (!noOpen) {
                openBrowser(server.address());
            }
            new CountDownLatch(1).await();
        } catch (BindException e) {
            throw new IOException(
                    "cannot serve on port " + port + ": " + e.getMessage()
                            + "; choose another with --port, or leave that out to get a free one",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.OK;
    }

    /** The monsters start beside the player, since nowhere else is known to have room. */
    private Venue inGameFiles(Path folder) throws IOException {
        GameFiles files = GameFiles.open(folder);
        int cell = start == null ? TOWN : start.cell();
        Landblock block = files.landblock(cell);
        if (block == null || (CellId.isInterior(cell) && files.interior(cell) == null)) {
            throw new IOException(folder + ": there is no cell " + CellId.format(cell) + "; name another with --at");
        }
        Position place = start != null ? start : Position.of(TOWN, 84, 7, highestCorner(block) + 0.005f, 0);
        Venue venue = new Venue(files, files, HUMAN, place, null, List.of(place, place));
        if (!venue.hasRoomAtStart()) {
            throw new IOException(
                    folder + ": there is no room to stand at " + place + "; name another place with --at");
        }
        return venue;
    }

    private static float highestCorner(Landblock town) {
        return Math.max(Math.max(town.height(3, 0), town.height(4, 0)), Math.max(town.height(3, 1), town.height(4, 1)));
    }

    private void openBrowser(String address) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        try {
            new ProcessBuilder(opener, address)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            terminal.warn("no browser could be started with " + opener + "; open the address yourself");
        }
    }

    static final class Start implements ITypeConverter<Position> {
        @Override
        public Position convert(String text) {
            String[] values = text.split(",", -1);
            if (values.length != 4 || !values[0].matches("(?i)0x\\p{XDigit}{8}")) {
                throw new TypeConversionException("'" + text + "' is not like 0xA9B40019,84,7,94");
            }
            return Position.of(
                    Integer.parseUnsignedInt(values[0].substring(2), 16),
                    Float.parseFloat(values[1]),
                    Float.parseFloat(values[2]),
                    Float.parseFloat(values[3]),
                    0);
        }
    }
}

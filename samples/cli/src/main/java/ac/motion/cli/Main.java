package ac.motion.cli;

import ac.motion.api.asset.AssetException;
import ac.motion.cli.bench.BenchCommand;
import ac.motion.cli.check.CheckCommand;
import ac.motion.cli.demo.DemoCommand;
import ac.motion.cli.inspect.DatCommand;
import ac.motion.cli.inspect.ProvidersCommand;
import ac.motion.cli.io.ClosedPipeException;
import ac.motion.cli.io.DistinctLines;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.judge.JudgeCommand;
import ac.motion.cli.play.PlayCommand;
import ac.motion.cli.referee.RefereeCommand;
import ac.motion.cli.replay.DecodeCommand;
import ac.motion.cli.replay.ReplayCommand;
import ac.motion.cli.score.ScoreCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The acmotion command: its subcommands, and how a failure becomes one line and an exit status. */
@Command(
        name = "acmotion",
        description = "Moves the entities of Asheron's Call from captures and event logs.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:done", "1:bad input", "2:bad usage"})
public final class Main {
    private static final int BAD_INPUT = 1;

    private Main() {}

    public static void main(String[] args) {
        // System.out would swallow a failed write.
        Terminal terminal = new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        System.setErr(new DistinctLines(System.err));
        System.exit(run(terminal, args));
    }

    /** Runs one command, and gives its exit status. */
    public static int run(Terminal terminal, String... args) {
        CommandLine command = new CommandLine(new Main())
                .addSubcommand(new DemoCommand(terminal))
                .addSubcommand(new PlayCommand(terminal))
                .addSubcommand(new ReplayCommand(terminal))
                .addSubcommand(new DecodeCommand(terminal))
                .addSubcommand(new ScoreCommand(terminal))
                .addSubcommand(new DatCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new ProvidersCommand(terminal))
                .addSubcommand(new BenchCommand(terminal))
                .addSubcommand(new JudgeCommand(terminal))
                .addSubcommand(new RefereeCommand(terminal))
                .setOut(terminal.helpWriter())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> badUsage(e, terminal))
                .setExecutionExceptionHandler((e, failed, parsed) -> failure(e, terminal));
        try {
            return command.execute(args);
        } catch (OutOfMemoryError e) {
            terminal.error("out of memory; give Java a larger heap, as with JAVA_OPTS=-Xmx4g");
            return BAD_INPUT;
        }
    }

    private static int badUsage(ParameterException e, Terminal terminal) {
        List<String> near = e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        terminal.error(e.getMessage() + (near.isEmpty() ? "" : " (did you mean " + near.get(0) + "?)") + "; see '"
                + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
        return ExitCode.USAGE;
    }

    private static int failure(Exception thrown, Terminal terminal) {
        Exception e = thrown instanceof UncheckedIOException unchecked ? unchecked.getCause() : thrown;
        if (e instanceof ClosedPipeException) {
            return ExitCode.OK;
        }
        if (e instanceof IOException || e instanceof AssetException) {
            terminal.error(String.valueOf(e.getMessage()));
        } else {
            StackTraceElement[] stack = thrown.getStackTrace();
            terminal.error("internal error: " + thrown + (stack.length == 0 ? "" : " at " + stack[0]));
        }
        return BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = Objects.requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
                return new String[] {"acmotion " + new String(in.readAllBytes(), StandardCharsets.UTF_8).strip()};
            }
        }
    }
}

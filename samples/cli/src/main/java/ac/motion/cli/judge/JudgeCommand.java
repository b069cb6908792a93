package ac.motion.cli.judge;

import ac.motion.cli.io.InputFile;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.io.TimedEvents;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** Lets the retail client judge the local player: the same keys should lead to the same place. */
@Command(
        name = "judge",
        description = "Play a captured client's keys, and measure how far they end from its next report.")
public final class JudgeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private final InputFile input;

    public JudgeCommand(Terminal terminal) {
        this.terminal = terminal;
        input = new InputFile(terminal);
    }

    @Override
    public Integer call() throws IOException {
        List<Stretch> stretches;
        try (TimedEvents events = input.open()) {
            stretches = KeyReplay.judge(events);
        }
        if (stretches.isEmpty()) {
            throw new IOException(input.name() + ": it holds no two reports in a row from a client");
        }
        terminal.print("stretches           count  median m  90th pct m  median deg  90th pct deg  median overshoot m");
        row(
                "counted",
                stretches.stream().filter(stretch -> stretch.kind().counts()).toList());
        for (Stretch.Kind kind : Stretch.Kind.values()) {
            row(
                    (kind.counts() ? "  " : "") + kind.label,
                    stretches.stream().filter(stretch -> stretch.kind() == kind).toList());
        }
        return ExitCode.OK;
    }

    private void row(String label, List<Stretch> stretches) throws IOException {
        if (!stretches.isEmpty()) {
            terminal.print(String.format(
                    Locale.ROOT,
                    "%-18s %6d %9.3f %11.3f %11.1f %13.1f %19.3f",
                    label,
                    stretches.size(),
                    percentile(stretches, Stretch::error, 0.5),
                    percentile(stretches, Stretch::error, 0.9),
                    percentile(stretches, Stretch::headingError, 0.5),
                    percentile(stretches, Stretch::headingError, 0.9),
                    percentile(stretches, Stretch::overshoot, 0.5)));
        }
    }

    /** By nearest rank. */
    static double percentile(List<Stretch> stretches, ToDoubleFunction<Stretch> value, double share) {
        return stretches.stream().mapToDouble(value).sorted().toArray()[(int) Math.ceil(share * stretches.size()) - 1];
    }
}

package ac.motion.cli.demo;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.cli.io.Output;
import ac.motion.cli.io.ResultFile;
import ac.motion.cli.io.Terminal;
import ac.motion.cli.score.Score;
import ac.motion.cli.viewer.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Plays the motion test matrix, prints its scores and writes its page. */
@Command(
        name = "demo",
        description =
                "Play the motion test matrix with smooth beside retail, and write a page that shows it. It needs no game files.")
public final class DemoCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for index.html. Default: acmotion-demo.")
    private Path folder = Path.of("acmotion-demo");

    public DemoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Output.createFolder(folder);
        List<Trial> trials = playMatrix(MotionWorld.builder());
        Path page = folder.resolve("index.html");
        try (ResultFile file = ResultFile.open(page, List.of())) {
            Page.write("demo", trials.stream().map(Trial::scene).toList(), file.out());
            file.finish();
        }
        terminal.print("Position error in m / velocity error in m/s / hitches. Less is better.");
        terminal.print("");
        terminal.print(row("case", "link", "smooth", "retail"));
        for (Trial trial : trials) {
            terminal.print(
                    row(trial.script().name(), trial.quality().title(), cell(trial.smooth()), cell(trial.retail())));
        }
        terminal.print("");
        terminal.print("Open " + page.toAbsolutePath().normalize());
        return ExitCode.OK;
    }

    static List<Trial> playMatrix(WorldBuilder worlds) {
        List<Trial> trials = new ArrayList<>();
        for (Script script : Matrix.cases()) {
            for (Link.Quality quality : Link.Quality.values()) {
                trials.add(Trial.play(script, quality, worlds));
            }
        }
        return trials;
    }

    private static String row(String name, String link, String smooth, String retail) {
        return String.format(Locale.ROOT, "%-19s%-12s%21s   %21s", name, link, smooth, retail);
    }

    private static String cell(Score score) {
        return String.format(Locale.ROOT, "%.3f / %5.2f / %2d", score.error(), score.velocityError(), score.hitches());
    }
}

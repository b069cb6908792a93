package ac.motion.cli.score;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Scores as a Markdown table, with a row for each link and a column for each profile. */
final class ScoreTable {
    private final List<String> links = new ArrayList<>();
    private final Map<String, List<Score>> columns = new LinkedHashMap<>();

    /** Adds the next score of a profile's column. */
    void add(String link, String profile, Score score) {
        List<Score> column = columns.computeIfAbsent(profile, unused -> new ArrayList<>());
        column.add(score);
        if (column.size() > links.size()) {
            links.add(link);
        }
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(row("link", List.copyOf(columns.keySet())));
        lines.add("| --- |" + " --- |".repeat(columns.size()));
        for (int i = 0; i < links.size(); i++) {
            List<String> cells = new ArrayList<>();
            for (List<Score> column : columns.values()) {
                cells.add(cell(column.subList(i, i + 1)));
            }
            lines.add(row(links.get(i), cells));
        }
        if (links.size() > 1) {
            lines.add(row("all", columns.values().stream().map(ScoreTable::cell).toList()));
        }
        return lines;
    }

    private static String row(String title, List<String> cells) {
        return "| " + title.replace("|", "\\|") + " | " + String.join(" | ", cells) + " |";
    }

    /** The geometric means of the errors, and the sum of the hitches. */
    private static String cell(List<Score> scores) {
        return String.format(
                Locale.ROOT,
                "%.3f / %.2f / %d",
                mean(scores, Score::error),
                mean(scores, Score::velocityError),
                scores.stream().mapToInt(Score::hitches).sum());
    }

    private static double mean(List<Score> scores, ToDoubleFunction<Score> figure) {
        return Math.exp(scores.stream().mapToDouble(figure).map(Math::log).sum() / scores.size());
    }
}

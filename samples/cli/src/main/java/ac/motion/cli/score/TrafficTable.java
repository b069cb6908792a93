package ac.motion.cli.score;

import ac.motion.cli.score.TrafficScore.Measure;
import ac.motion.cli.score.TrafficScore.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;

/** The scores of some traffic as aligned text, with a line for each sort of creature and each profile. */
final class TrafficTable {
    private record Column(String title, int decimals, ToDoubleBiFunction<TrafficScore, Row> figure) {
        String cell(TrafficScore score, Row row) {
            double value = figure.applyAsDouble(score, row);
            return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%." + decimals + "f", value);
        }
    }

    private static final List<Column> COLUMNS = List.of(
            new Column("n", 0, (score, row) -> score.count(row, Measure.MISS)),
            percentile("miss50", Measure.MISS, 0.5),
            percentile("miss90", Measure.MISS, 0.9),
            mean("mean", Measure.MISS),
            mean("deg", Measure.TURN),
            per100Metres("pops", Measure.POPS),
            per100Metres("slide", Measure.SLIDE),
            per100Metres("back", Measure.BACK),
            new Column("stops", 0, (score, row) -> score.count(row, Measure.REST)),
            percentile("rest50", Measure.REST, 0.5),
            percentile("rest90", Measure.REST, 0.9),
            percentile("travel", Measure.TRAVEL, 0.5),
            percentile("off", Measure.OFF, 0.5),
            percentile("end", Measure.END, 0.9),
            mean("client", Measure.CLIENT),
            percentile("p90", Measure.CLIENT, 0.9),
            new Column("late%", 0, (score, row) -> 100 * score.shareOfLateStops(row)));

    private final Map<String, TrafficScore> byProfile = new LinkedHashMap<>();

    /** The score to which a profile's samples are added. */
    TrafficScore scoreOf(String profile) {
        return byProfile.computeIfAbsent(profile, unused -> new TrafficScore());
    }

    List<String> lines(String title) {
        List<String> lines = new ArrayList<>();
        for (Row row : Row.values()) {
            byProfile.forEach((profile, score) -> {
                if (score.count(row, Measure.MISS) > 0) {
                    List<String> cells = COLUMNS.stream()
                            .map(column -> column.cell(score, row))
                            .toList();
                    lines.add(line(row.name().toLowerCase(Locale.ROOT), cells, profile));
                }
            });
        }
        if (lines.isEmpty()) {
            return List.of(title + ": no creature moves from one position to another, so there is nothing to score");
        }
        lines.addAll(
                0, List.of(title, line("", COLUMNS.stream().map(Column::title).toList(), "profile")));
        return lines;
    }

    private static String line(String row, List<String> cells, String profile) {
        String figures = cells.stream().map(" %6s"::formatted).collect(Collectors.joining());
        return "%-7s%s  %s".formatted(row, figures, profile);
    }

    private static Column percentile(String title, Measure measure, double share) {
        return new Column(title, 2, (score, row) -> score.percentile(row, measure, share));
    }

    private static Column mean(String title, Measure measure) {
        return new Column(title, 2, (score, row) -> score.mean(row, measure));
    }

    private static Column per100Metres(String title, Measure measure) {
        return new Column(title, 2, (score, row) -> score.per100Metres(row, measure));
    }
}

package ac.motion.cli.referee;

import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.space.CellId;
import ac.motion.cli.io.Terminal;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Collectors;

/** Prints the first finding of each run as a line of JSON. */
final class FindingLines implements WorldListener {
    /** A run goes on for as long as each report has the finding, or it comes back within so many seconds. */
    private static final double LONGEST_PAUSE = 5;

    private final Terminal terminal;
    private final Queue<Charge> unprinted = new ArrayDeque<>();
    private final Map<Integer, Long> reports = new HashMap<>();
    private final Map<Streak, Last> runs = new HashMap<>();
    private final Map<Finding.Kind, Integer> printed = new EnumMap<>(Finding.Kind.class);

    FindingLines(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void found(Entity player, Finding finding) {
        unprinted.add(new Charge(player.id(), finding));
    }

    /** Counts a report that has been judged. */
    void judged(int id) {
        reports.merge(id, 1L, Long::sum);
    }

    /** Prints what has been found since the last call. */
    void print(double time) throws IOException {
        for (Charge charge = unprinted.poll(); charge != null; charge = unprinted.poll()) {
            Finding finding = charge.finding();
            long report = reports.getOrDefault(charge.id(), 0L);
            Last last = runs.put(new Streak(charge.id(), finding.kind()), new Last(time, report));
            if (last == null || (report > last.report() + 1 && time > last.time() + LONGEST_PAUSE)) {
                printed.merge(finding.kind(), 1, Integer::sum);
                terminal.print("{\"t\":%s,\"id\":\"%s\",\"finding\":\"%s\",\"detail\":\"%s\"}"
                        .formatted(
                                BigDecimal.valueOf(time)
                                        .setScale(3, RoundingMode.HALF_EVEN)
                                        .stripTrailingZeros()
                                        .toPlainString(),
                                CellId.format(charge.id()),
                                finding.kind().label(),
                                new String(JsonStringEncoder.getInstance().quoteAsString(finding.detail()))));
            }
        }
    }

    int clients() {
        return reports.size();
    }

    long reports() {
        return reports.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Such as "2 speed, 1 wall". */
    String tally() {
        return printed.isEmpty()
                ? "none"
                : printed.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().label())
                        .collect(Collectors.joining(", "));
    }

    private record Charge(int id, Finding finding) {}

    private record Streak(int id, Finding.Kind kind) {}

    private record Last(double time, long report) {}
}

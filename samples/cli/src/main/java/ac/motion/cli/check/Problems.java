package ac.motion.cli.check;

import ac.motion.api.asset.AssetException;
import ac.motion.api.space.CellId;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a check found, by kind. Two problems are of one kind if they differ only in their numbers. */
final class Problems {
    private static final int MOST_KINDS = 40;
    private static final int IDS_SHOWN = 5;
    private static final Pattern NUMBER = Pattern.compile("0x\\p{XDigit}+|-?(\\d[\\d.]*(E-?\\d+)?|Infinity)|NaN");

    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    private boolean hasMoreKinds;

    /** The first problem of a kind, and the records that have one. */
    private record Kind(String example, Set<Integer> records) {}

    void add(AssetException fault) {
        // A report is passed around, so it does not tell where the files are kept.
        String file = new File(fault.file()).getName();
        String key = file + NUMBER.matcher(fault.problem()).replaceAll("#");
        if (kinds.size() == MOST_KINDS && !kinds.containsKey(key)) {
            hasMoreKinds = true;
            return;
        }
        Kind kind = kinds.computeIfAbsent(key, first -> new Kind(file + ": " + fault.problem(), new LinkedHashSet<>()));
        fault.record().ifPresent(kind.records::add);
    }

    void add(String file, int record, String problem) {
        add(new AssetException(file, record, problem));
    }

    /** Runs a step, and notes the damage that stops it. */
    void attempt(Runnable step) {
        try {
            step.run();
        } catch (AssetException damage) {
            add(damage);
        }
    }

    int kinds() {
        return kinds.size();
    }

    /** For each kind, its first problem, and then the ids of a few records that have it, starting with that one. */
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Kind kind : kinds.values()) {
            lines.add(kind.example);
            int count = kind.records.size();
            if (count > 0) {
                String ids = kind.records.stream()
                        .limit(IDS_SHOWN)
                        .map(CellId::format)
                        .collect(Collectors.joining(", "));
                lines.add("    in " + Counts.of(count, "record") + ": " + ids + (count > IDS_SHOWN ? ", ..." : ""));
            }
        }
        if (hasMoreKinds) {
            lines.add("Further kinds of problem are left out.");
        }
        return lines;
    }
}

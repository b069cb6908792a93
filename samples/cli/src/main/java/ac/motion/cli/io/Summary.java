package ac.motion.cli.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The table that a command ends with. */
public final class Summary {
    private final List<String> lines = new ArrayList<>();

    public Summary(String name, TimedEvents events) {
        add("input", name + ", " + events.contents());
    }

    public void add(String label, String text) {
        lines.add(String.format(Locale.ROOT, "%-12s%s", label, text));
    }

    public static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    /** "1 tick", or "2 ticks". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** One line for each reason that has a count. */
    public void addDropped(Map<String, Long> counts) {
        String label = "dropped";
        for (Map.Entry<String, Long> count : counts.entrySet()) {
            if (count.getValue() > 0) {
                add(label, count.getKey() + ": " + count.getValue());
                label = "";
            }
        }
        if (!label.isEmpty()) {
            add(label, "nothing");
        }
    }

    public List<String> lines() {
        return lines;
    }
}

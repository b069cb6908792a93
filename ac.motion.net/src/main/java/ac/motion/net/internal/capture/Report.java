package ac.motion.net.internal.capture;

import ac.motion.api.spi.Printable;
import ac.motion.net.internal.wire.WireLimits;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What a user is told about one file: counts, warnings and the place that reading has reached. Warnings wait for the
 * first packet, so that a file with none gets one error and nothing else.
 */
public final class Report {
    private static final int LONGEST_ENTRY_NAME = 200;

    private final String file;
    private final Consumer<String> listener;
    private final Map<String, Long> dropped = new TreeMap<>();
    private final Set<String> warned = new HashSet<>();
    private final List<String> waiting = new ArrayList<>();
    private String entry = "";
    private String hint = "";
    private long record;
    private long records;
    private long packets;
    private long messages;

    public Report(String file, Consumer<String> listener) {
        this.file = Printable.escape(file);
        this.listener = listener;
    }

    public long records() {
        return records;
    }

    public long packets() {
        return packets;
    }

    public long messages() {
        return messages;
    }

    public Map<String, Long> dropped() {
        return Collections.unmodifiableMap(new TreeMap<>(dropped));
    }

    /** One line with the file, the place and the cause. */
    public String describe(Refusal refusal) {
        return file + ": " + placed(causeOf(refusal));
    }

    /** Moves the place to the start of an archive's entry, or with an empty name to the file as a whole. */
    void enter(String name) {
        entry = name.length() > LONGEST_ENTRY_NAME ? name.substring(0, LONGEST_ENTRY_NAME) + "..." : name;
        record = 0;
    }

    /** Moves the place to a record of the present capture, counted from 1, or with 0 to none. */
    void at(long number) {
        record = number;
    }

    void countRecord() {
        records++;
    }

    void countPacket() {
        if (packets++ == 0) {
            waiting.forEach(this::tell);
        }
    }

    void countMessage() {
        messages++;
    }

    /** Counts something that was left out, and warns of the first for each reason. */
    void drop(String reason, String detail) {
        if (count(reason) == 1) {
            warn(reason, reason + " dropped: " + detail);
        }
    }

    /** Counts something that was left out, and returns how many have been for that reason. */
    long count(String reason) {
        return dropped.merge(reason, 1L, Long::sum);
    }

    /** Warns that the rest of a capture or an archive is lost. */
    void damage(IOException damage) {
        warn(
                "damage in " + entry,
                damage instanceof EOFException
                        ? "the file is cut short"
                        : "the rest cannot be read: " + causeOf(damage));
    }

    /** Warns of something at the present place, unless a warning of that kind has been given. */
    void warn(String kind, String cause) {
        if (warned.size() > WireLimits.WARNINGS || !warned.add(kind)) {
            return;
        }
        String warning = warned.size() > WireLimits.WARNINGS ? "further warnings are left out" : placed(cause);
        if (packets == 0) {
            waiting.add(warning);
            hint(cause);
        } else {
            tell(warning);
        }
    }

    /** Notes what may explain a file that gives no packet. The first such note is kept. */
    void hint(String cause) {
        if (hint.isEmpty()) {
            hint = " (" + placed(cause) + ")";
        }
    }

    /** The error for a file that gave no packet. */
    Refusal refuse(String cause) {
        enter("");
        return new Refusal(cause + hint);
    }

    private void tell(String warning) {
        listener.accept(file + ": " + warning);
    }

    private String placed(String cause) {
        return Printable.escape(
                (entry.isEmpty() ? "" : entry + ": ") + (record == 0 ? "" : "record " + record + ": ") + cause);
    }

    private static String causeOf(IOException failure) {
        return Objects.requireNonNullElse(failure.getMessage(), "a read failed");
    }
}

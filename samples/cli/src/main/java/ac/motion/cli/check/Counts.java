package ac.motion.cli.check;

import java.util.Locale;

/** Counts in words. */
final class Counts {
    private Counts() {}

    /** "1 record", or "2,000 records". */
    static String of(long count, String noun) {
        return of(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String of(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}

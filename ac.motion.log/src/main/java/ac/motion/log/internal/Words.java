package ac.motion.log.internal;

import ac.motion.api.spi.Printable;
import java.util.Locale;

/** How names are spelt in a log, and how a log's own text is quoted in a message. */
final class Words {
    private static final int LONGEST_QUOTE = 40;

    private Words() {}

    /** {@code SERVER_CONTROL} is spelt {@code serverControl}. */
    static String of(Enum<?> constant) {
        StringBuilder word = new StringBuilder();
        boolean upper = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                word.append(upper ? letter : Character.toLowerCase(letter));
            }
            upper = letter == '_';
        }
        return word.toString();
    }

    /** The form in which names are compared. */
    static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    static String quote(String text) {
        return '"' + printable(text, LONGEST_QUOTE) + '"';
    }

    /** The text, cut to a length, with nothing that a terminal would act on. */
    static String printable(String text, int longest) {
        return Printable.escape(text.length() > longest ? text.substring(0, longest) + "..." : text);
    }
}

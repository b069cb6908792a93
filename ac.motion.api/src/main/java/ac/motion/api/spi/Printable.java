package ac.motion.api.spi;

import java.util.Locale;

/**
 * Makes text from a file or the wire safe to quote in a warning, an error or a line for a terminal.
 *
 * @since 0.2.0
 */
public final class Printable {
    private Printable() {}

    /**
     * The text, with a backslash, a "u" and a hexadecimal code in place of every character that could move the cursor,
     * start a line, or hide or reorder the text around it. Escaping the result again changes nothing.
     */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(letter -> {
            switch (Character.getType(letter)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR,
                        Character.SURROGATE -> safe.append(String.format(Locale.ROOT, "\\u%04X", letter));
                default -> safe.appendCodePoint(letter);
            }
        });
        return safe.toString();
    }
}

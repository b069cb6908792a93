package ac.motion.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The three standard streams. Every line of text is escaped, since it may quote a file or the wire. */
public final class Terminal {
    private final InputStream in;
    private final Output out;
    private final PrintStream err;

    public Terminal(InputStream in, OutputStream out, PrintStream err) {
        this.in = in;
        this.out = new Output(out, "standard output", false);
        this.err = err;
    }

    InputStream in() {
        return in;
    }

    /** Standard output, for data. Closing it only flushes it. */
    public OutputStream out() {
        return out;
    }

    /** Standard output, for help texts. */
    public PrintWriter helpWriter() {
        return new PrintWriter(out, true, StandardCharsets.UTF_8);
    }

    /** A line of the result, on standard output. */
    public void print(String line) throws IOException {
        out.write((escape(line) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** A line on standard error. */
    public void note(String line) {
        err.println(escape(line));
    }

    public void warn(String message) {
        note("warning: " + message);
    }

    public void error(String message) {
        note("acmotion: " + message);
    }

    /** Spells out every character that could move the cursor, start a line or reorder the text around it. */
    static String escape(String text) {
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

package ac.motion.cli.io;

import ac.motion.api.spi.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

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
        out.write((Printable.escape(line) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** A line on standard error. */
    public void note(String line) {
        err.println(Printable.escape(line));
    }

    public void warn(String message) {
        note("warning: " + message);
    }

    public void error(String message) {
        note("acmotion: " + message);
    }
}

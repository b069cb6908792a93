package ac.motion.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import ac.motion.cli.Main;
import ac.motion.cli.io.Terminal;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.stream.Stream;

/** {@code acmotion play}, running on a thread of this test until it is closed. */
public final class ServedGame implements AutoCloseable {
    private final ByteArrayOutputStream notes = new ByteArrayOutputStream();
    private final Thread command;
    private final String address;

    public ServedGame(String... options) throws IOException {
        Pipe pipe = Pipe.open();
        String[] args = Stream.concat(Stream.of("play", "--no-open"), Stream.of(options))
                .toArray(String[]::new);
        command = new Thread(() -> {
            try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
                Main.run(new Terminal(InputStream.nullInputStream(), out, new PrintStream(notes, true, UTF_8)), args);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        command.start();
        try (BufferedReader out =
                new BufferedReader(new InputStreamReader(Channels.newInputStream(pipe.source()), UTF_8))) {
            address = out.readLine();
        }
        if (address == null) {
            throw new IOException("it did not start: " + notes.toString(UTF_8));
        }
    }

    /** The first line that it printed. */
    public String address() {
        return address;
    }

    @Override
    public void close() throws InterruptedException {
        command.interrupt();
        command.join();
    }
}

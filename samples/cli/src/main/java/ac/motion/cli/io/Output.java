package ac.motion.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A stream of results whose failures name it. It has no buffer. */
public final class Output extends OutputStream {
    private final OutputStream out;
    private final String name;
    private final boolean owned;

    private interface Step {
        void run() throws IOException;
    }

    Output(OutputStream out, String name, boolean owned) {
        this.out = out;
        this.name = name;
        this.owned = owned;
    }

    /** Makes a folder for results, and those above it, unless it is there. */
    public static void createFolder(Path folder) throws IOException {
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new IOException(folder + ": cannot make a folder: " + e.getFile() + " is a file", e);
        } catch (IOException e) {
            throw FileProblems.named(folder.toString(), "make a folder", e);
        }
    }

    @Override
    public void write(int b) throws IOException {
        attempt(() -> out.write(b));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        attempt(() -> out.write(bytes, offset, length));
    }

    @Override
    public void flush() throws IOException {
        attempt(out::flush);
    }

    @Override
    public void close() throws IOException {
        attempt(owned ? out::close : out::flush);
    }

    private void attempt(Step step) throws IOException {
        try {
            step.run();
        } catch (IOException e) {
            // The JDK tells a closed pipe from a full disk by the system's message alone.
            if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new ClosedPipeException(e);
            }
            throw FileProblems.named(name, "write", e);
        }
    }
}

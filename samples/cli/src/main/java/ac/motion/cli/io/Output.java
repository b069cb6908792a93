package ac.motion.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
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

    /** Creates or empties a file, unless it is one of the files in use, under whatever name. */
    public static Output create(Path file, Collection<Path> inUse) throws IOException {
        try {
            for (Path used : inUse) {
                if (Files.isRegularFile(file) && Files.exists(used) && Files.isSameFile(file, used)) {
                    throw new IOException("that would overwrite " + used + ", which this command uses");
                }
            }
            return new Output(Files.newOutputStream(file), file.toString(), true);
        } catch (IOException e) {
            throw FileProblems.named(file.toString(), "write", e);
        }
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

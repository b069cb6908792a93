package ac.motion.cli.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;

/**
 * A file that a command writes. If it holds an earlier result, the new one is written beside it, and takes its place
 * only at {@link #finish()}. Anything else, such as a new file or a device, is written directly.
 */
public final class ResultFile implements Closeable {
    private final String name;
    private final Path target;
    private final Path written;
    private final boolean isNew;
    private final Output out;
    private boolean finished;

    private ResultFile(String name, Path target, Path written) throws IOException {
        this.name = name;
        this.target = target;
        this.written = written;
        isNew = Files.notExists(target, LinkOption.NOFOLLOW_LINKS);
        out = new Output(Files.newOutputStream(written), name, true);
    }

    /** Starts to write a file, unless it is one of the files in use, under whatever name. */
    public static ResultFile open(Path file, Collection<Path> inUse) throws IOException {
        try {
            for (Path used : inUse) {
                if (Files.isRegularFile(file) && Files.exists(used) && Files.isSameFile(file, used)) {
                    throw new IOException("that would overwrite " + used + ", which this command uses");
                }
            }
            if (!Files.isRegularFile(file) || Files.size(file) == 0) {
                return new ResultFile(file.toString(), file, file);
            }
            Path earlier = file.toRealPath();
            return new ResultFile(file.toString(), earlier, draftBeside(earlier));
        } catch (IOException e) {
            throw FileProblems.named(file.toString(), "write", e);
        }
    }

    private static Path draftBeside(Path earlier) throws IOException {
        if (!Files.isWritable(earlier)) {
            throw new AccessDeniedException(earlier.toString());
        }
        Path draft = Files.createTempFile(earlier.getParent(), ".acmotion", ".tmp");
        // This also clears up after Ctrl-C.
        draft.toFile().deleteOnExit();
        PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (posix != null) {
            posix.setPermissions(Files.getPosixFilePermissions(earlier));
        }
        return draft;
    }

    /** Takes the result. It has no buffer. */
    public OutputStream out() {
        return out;
    }

    /** Declares the result whole, and closes the stream. */
    public void finish() throws IOException {
        out.close();
        try {
            if (!written.equals(target)) {
                Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw FileProblems.named(name, "write", e);
        }
        finished = true;
    }

    /** Without {@link #finish()}, an earlier result stays. A new file keeps what was written, unless that is nothing. */
    @Override
    public void close() throws IOException {
        if (!finished) {
            out.close();
            if (!written.equals(target) || (isNew && Files.size(written) == 0)) {
                Files.deleteIfExists(written);
            }
        }
    }
}

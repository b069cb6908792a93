package ac.motion.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for the JDK's file errors, whose messages are often a bare path. */
public final class FileProblems {
    private FileProblems() {}

    public static IOException named(String file, String action, IOException e) {
        return new IOException(file + ": cannot " + action + ": " + causeOf(e), e);
    }

    private static String causeOf(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String cause = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
        return cause == null ? e.getClass().getSimpleName() : cause;
    }
}

package ac.motion.dat.internal.container;

import ac.motion.api.asset.AssetException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the game's files in a folder, whatever letter case an installer or a copy has left their names in. */
public final class GameFolder {
    private GameFolder() {}

    public static Path find(Path folder, DataSet dataSet) {
        if (!Files.isDirectory(folder)) {
            String problem = Files.exists(folder) ? "not a folder" : "no such folder";
            throw new AssetException(folder.toString(), problem + "; name the folder that holds " + dataSet.fileName);
        }
        Path file = named(folder, dataSet.fileName);
        if (file != null) {
            return file;
        }
        Path old = named(folder, dataSet.oldFileName);
        if (old != null) {
            throw new AssetException(
                    old.toString(), "there is no " + dataSet.fileName + ", and this file is " + Header.TOO_OLD);
        }
        throw new AssetException(folder.toString(), "there is no " + dataSet.fileName + " in this folder");
    }

    static AssetException unreadable(Path path, IOException cause) {
        String reason = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        if (reason == null) {
            reason = cause instanceof AccessDeniedException ? "permission denied" : "it is gone or in use";
        }
        AssetException error = new AssetException(path.toString(), "cannot be read: " + reason);
        error.initCause(cause);
        return error;
    }

    /** Among several spellings the exact one wins, then the first in order, so that the choice is repeatable. */
    private static @Nullable Path named(Path folder, String name) {
        Path best = folder.resolve(name);
        if (Files.isRegularFile(best)) {
            return best;
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> name.equalsIgnoreCase(String.valueOf(file.getFileName())))
                    .filter(Files::isRegularFile)
                    .min(Comparator.naturalOrder())
                    .orElse(null);
        } catch (IOException e) {
            throw unreadable(folder, e);
        } catch (UncheckedIOException e) {
            throw unreadable(folder, Objects.requireNonNull(e.getCause()));
        }
    }
}

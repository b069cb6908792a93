package ac.motion.log;

import ac.motion.api.entity.SavedEntities;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * Keeps saved entities in a file, which every later release can read. It is an event log that says how long it is. Any
 * thread may call these, so a world need not wait for the disk.
 *
 * @since 0.2.0
 */
public final class SaveFile {
    private SaveFile() {}

    /**
     * Replaces a file atomically: whenever the process is killed, the file is the old save or the new one. The bytes go
     * first to a neighbour whose name ends in {@code .tmp}, so write one file from one thread at a time.
     */
    public static void write(Path file, SavedEntities saved) throws IOException {
        Path unfinished = file.resolveSibling(file.getFileName() + ".tmp");
        try (FileChannel channel = FileChannel.open(
                        unfinished,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.CREATE,
                        StandardOpenOption.TRUNCATE_EXISTING);
                EventLogWriter log = new EventLogWriter(Channels.newOutputStream(channel))) {
            log.writeSave(saved.events());
            log.flush();
            channel.force(true);
        }
        try {
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    /**
     * Reads a whole save.
     *
     * @throws EventLogException if the file is no save, is damaged or has been cut short
     */
    public static SavedEntities read(Path file) throws IOException {
        try (EventLogReader log = EventLogReader.open(file)) {
            log.requireSave();
            SavedEntities.Builder saved = SavedEntities.builder();
            try {
                for (LogEntry entry = log.next(); entry != null; entry = log.next()) {
                    if (entry.kind() == LogEntry.Kind.EVENT) {
                        saved.add(entry.event());
                    }
                }
                return saved.build();
            } catch (IllegalArgumentException e) {
                throw log.errorAtThisLine(e);
            }
        }
    }
}

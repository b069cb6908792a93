package com.example.emulator;

import ac.motion.api.entity.SavedEntities;
import ac.motion.api.space.CellId;
import ac.motion.log.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The saves: one file for each zone, and one for each player. So whenever the server is killed, a player who was
 * between two zones is neither lost nor in both. A thread of its own writes them, and no zone waits for the disk.
 */
final class SaveFolder implements AutoCloseable {
    private final Path folder;
    private final Consumer<String> log;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    /** The newest save for each file that has yet to be written. A slow disk skips the older ones. */
    private final Map<Path, SavedEntities> unwritten = new ConcurrentHashMap<>();

    SaveFolder(Path folder, Consumer<String> log) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.log = log;
    }

    Path fileOf(ZonePlan zone) {
        return folder.resolve(zone.name().toLowerCase(Locale.ROOT) + ".jsonl");
    }

    Path fileOf(int player) {
        return folder.resolve(CellId.format(player) + ".jsonl");
    }

    Optional<SavedEntities> read(Path file) throws IOException {
        SavedEntities newest = unwritten.get(file);
        return newest == null && Files.exists(file) ? Optional.of(SaveFile.read(file)) : Optional.ofNullable(newest);
    }

    void write(Path file, SavedEntities saved) {
        unwritten.put(file, saved);
        writer.execute(() -> writeNewest(file));
    }

    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeNewest(Path file) {
        SavedEntities newest = unwritten.get(file);
        try {
            if (newest != null) {
                SaveFile.write(file, newest);
                unwritten.remove(file, newest);
            }
        } catch (IOException e) {
            log.accept("could not save " + file + ": " + e);
        }
    }
}

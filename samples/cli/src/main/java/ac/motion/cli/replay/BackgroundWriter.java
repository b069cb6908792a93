package ac.motion.cli.replay;

import ac.motion.api.event.Spawn;
import ac.motion.log.EventLogWriter;
import ac.motion.log.LogEntry;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Writes a log on a second thread, a batch behind the caller, because printing events takes as long as decoding them. */
final class BackgroundWriter implements Closeable, Flushable {
    /** A batch is handed over when it holds about as much as this many small events. */
    private static final int BATCH_WEIGHT = 4096;

    private final EventLogWriter log;
    private final String source;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private List<LogEntry> batch = new ArrayList<>();
    private int weight;
    private Future<?> written = CompletableFuture.completedFuture(null);
    private boolean failed;

    /** The log is closed with this writer. The source's name is for errors. */
    BackgroundWriter(EventLogWriter log, String source) {
        this.log = log;
        this.source = source;
    }

    void write(LogEntry entry) throws IOException {
        batch.add(entry);
        weight++;
        if (entry.kind() == LogEntry.Kind.EVENT && entry.event() instanceof Spawn spawn) {
            weight += spawn.name().length() / 64 + spawn.children().size();
        }
        if (weight >= BATCH_WEIGHT) {
            handOver();
        }
    }

    @Override
    public void flush() throws IOException {
        handOver();
        awaitWritten();
        log.flush();
    }

    /** Writes what is left, so that a capture that ends in an error still yields all that came before. */
    @Override
    public void close() throws IOException {
        try (log) {
            if (!failed) {
                handOver();
                awaitWritten();
            }
        } finally {
            thread.shutdown();
        }
    }

    private void handOver() throws IOException {
        awaitWritten();
        List<LogEntry> full = batch;
        batch = new ArrayList<>(full.size());
        weight = 0;
        written = thread.submit(() -> {
            writeAll(full);
            return null;
        });
    }

    private void writeAll(List<LogEntry> entries) throws IOException {
        for (LogEntry entry : entries) {
            try {
                log.write(entry);
            } catch (IllegalArgumentException e) {
                throw new IOException(source + ", at " + entry.time() + " s: " + e.getMessage(), e);
            }
        }
    }

    private void awaitWritten() throws IOException {
        try {
            written.get();
        } catch (ExecutionException e) {
            failed = true;
            throw e.getCause() instanceof IOException cause ? cause : new IOException(source + ": " + e.getCause(), e);
        } catch (InterruptedException e) {
            failed = true;
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(source + ": interrupted");
        }
    }
}

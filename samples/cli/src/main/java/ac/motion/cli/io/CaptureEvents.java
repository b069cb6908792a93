package ac.motion.cli.io;

import ac.motion.log.LogEntry;
import ac.motion.log.RecordedSettings;
import ac.motion.net.CaptureReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A capture as input. */
final class CaptureEvents implements TimedEvents {
    private final CaptureReader capture;
    private final String name;
    private final long size;

    CaptureEvents(CaptureReader capture, String name, long size) {
        this.capture = capture;
        this.name = name;
        this.size = size;
    }

    @Override
    public @Nullable LogEntry next() throws IOException {
        if (!capture.next()) {
            return null;
        }
        if (capture.time() > LogEntry.MAX_TIME) {
            throw new IOException(name + ", record " + capture.records() + ": the capture spans more than 30 days");
        }
        return LogEntry.of(capture.time(), capture.event());
    }

    @Override
    public Optional<RecordedSettings> settings() {
        return Optional.empty();
    }

    @Override
    public double shareRead() {
        return (double) capture.bytesRead() / size;
    }

    @Override
    public String contents() {
        return String.format(
                Locale.ROOT,
                "a capture of %d records, %d packets and %d messages",
                capture.records(),
                capture.packets(),
                capture.messages());
    }

    @Override
    public Map<String, Long> dropped() {
        return capture.dropped();
    }

    @Override
    public void close() {
        capture.close();
    }
}

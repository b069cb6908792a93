package ac.motion.cli.io;

import ac.motion.log.EventSource;
import ac.motion.log.RecordedSettings;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One reading of an {@link InputFile}. */
public interface TimedEvents extends EventSource {
    /** The settings of the world that was recorded, if this is a recording. */
    Optional<RecordedSettings> settings();

    /** The share of the file that has been read. It is not finite for a pipe. */
    double shareRead();

    /** What has been read so far, such as "a capture of 8 records, 8 packets and 12 messages". */
    String contents();

    /** What the reader has had to drop so far, by reason. */
    Map<String, Long> dropped();

    /** A line for {@link ProgressNotes}, at a time in the input. */
    default String progress(double seconds) {
        double share = shareRead();
        return String.format(Locale.ROOT, "at %.0f s", seconds)
                + (Double.isFinite(share) ? ", " + (int) Math.min(100, 100 * share) + "% read" : "");
    }
}

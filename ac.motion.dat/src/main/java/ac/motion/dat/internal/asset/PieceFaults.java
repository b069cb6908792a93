package ac.motion.dat.internal.asset;

import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs, once for each record, the faults that an asset can live with. */
final class PieceFaults {
    private static final Logger LOG = LoggerFactory.getLogger(PieceFaults.class);
    private static final int MAX_RECORDS = 100;

    private final Set<Integer> reported = new HashSet<>();

    synchronized void report(int record, String message) {
        if (reported.size() < MAX_RECORDS && reported.add(record)) {
            LOG.warn("{}{}", message, reported.size() < MAX_RECORDS ? "" : " (no more such faults will be reported)");
        }
    }
}

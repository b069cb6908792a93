package ac.motion.dat.internal.asset;

import ac.motion.api.asset.AssetException;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs the first fault of each record, for a host that does not listen to them itself. */
public final class FaultLog implements Consumer<AssetException> {
    private static final int MAX_RECORDS = 100;

    private final Set<OptionalInt> reported = new HashSet<>();

    @Override
    public synchronized void accept(AssetException fault) {
        if (reported.size() < MAX_RECORDS && reported.add(fault.record())) {
            String last = reported.size() < MAX_RECORDS ? "" : " (no more such faults will be reported)";
            log().warn("{}{}", fault.getMessage(), last);
        }
    }

    /** Logging is started at the first message, so that a quiet world does not wait for it. */
    private static Logger log() {
        return LoggerFactory.getLogger(FaultLog.class);
    }
}

package ac.motion.api.internal.notice;

import ac.motion.api.entity.Counter;
import ac.motion.api.space.CellId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports each distinct problem once, to the log and to listeners, so that one bad entity cannot flood either. */
public final class Warnings {
    private static final int MAX_DISTINCT = 2000;
    private static final int MOST_NAMED = 5;

    private final Set<String> given = new HashSet<>();
    private final Map<String, Integer> named = new HashMap<>();
    private final Set<String> failedProviders = new HashSet<>();
    private final Notices notices;
    private final Tally tally;

    public Warnings(Notices notices, Tally tally) {
        this.notices = notices;
        this.tally = tally;
    }

    public void warnOnce(String message) {
        warnOnce(message, message);
    }

    /** Gives the message if it is the first of its kind. */
    public void warnOnce(String kind, String message) {
        if (given.size() < MAX_DISTINCT && given.add(kind)) {
            String text = given.size() < MAX_DISTINCT ? message : message + " (no more warnings will be given)";
            log().warn("{}", text);
            notices.warning(text);
        }
    }

    /** Names the first few things of a kind that the game files lack. Files for another place lack hundreds. */
    public void warnOfMissing(String kind, int id) {
        warnOfFirstFew(kind, "The game files lack " + kind + " " + CellId.format(id) + ".");
    }

    /** Gives the first few distinct messages of a kind. */
    public void warnOfFirstFew(String kind, String message) {
        if (!given.contains(message) && named.getOrDefault(kind, 0) < MOST_NAMED) {
            boolean last = named.merge(kind, 1, Integer::sum) == MOST_NAMED;
            warnOnce(message, last ? message + " No more of this kind will be named." : message);
        }
    }

    public void pluginFailed(String provider, RuntimeException cause) {
        tally.count(Counter.PLUGIN_FAULTS);
        if (failedProviders.add(provider)) {
            log().error("The plugin {} failed, so its contribution was dropped: {}", provider, cause.toString());
            log().debug("Where it failed", cause);
            notices.pluginFailed(provider, cause);
        }
    }

    /** Reports a plugin whose output is unusable. */
    public void pluginWroteNonsense(String provider) {
        if (failedProviders.contains(provider)) {
            tally.count(Counter.PLUGIN_FAULTS);
        } else {
            pluginFailed(
                    provider, new IllegalStateException("it wrote a number that is not finite or is out of range"));
        }
    }

    /** Logging is started at the first message, so that a quiet world does not wait for it. */
    private static Logger log() {
        return LoggerFactory.getLogger(Warnings.class);
    }
}

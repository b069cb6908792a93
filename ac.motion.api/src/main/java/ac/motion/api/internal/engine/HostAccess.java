package ac.motion.api.internal.engine;

import ac.motion.api.entity.Saves;
import ac.motion.api.internal.feed.Feeds;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.internal.plugin.Resources;

/** The parts of a world that {@code MotionWorld} calls on a host's behalf. Nothing else sees this. */
public record HostAccess(
        Engine engine,
        Turns turns,
        Settings settings,
        Plugins plugins,
        Resources resources,
        Notices notices,
        Tally tally,
        Directory directory,
        Transports transports,
        CheckedQueries queries,
        Jumps jumps,
        Navigation navigation,
        Feeds feeds,
        Saves saves) {
    /** Fails unless the caller may read the world now. */
    public HostAccess readable() {
        turns.requireReadable();
        return this;
    }

    /** Fails unless the caller may do something that cannot be put off. */
    public HostAccess idle(String what) {
        turns.requireIdle(what);
        return this;
    }

    public void close() {
        if (!turns.isClosed()) {
            turns.close();
            resources.close();
        }
    }
}

package ac.motion.cli.demo;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Unconstrain;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's end of a case: it steers the world of the truth, and tells of what happens there. */
final class Sender {
    /** The seconds between the positions of an entity that moves. */
    private static final double POSITION_INTERVAL = 0.16;

    private final MotionWorld world;
    private final StateFeed feed;
    private @Nullable Constrain leash;

    Sender(MotionWorld world) {
        this.world = world;
        feed = world.openFeed(POSITION_INTERVAL);
    }

    /** Applies a tick's cues, and gives the messages that are due before that tick. */
    void play(List<MotionEvent> cues, Consumer<MotionEvent> clients) {
        for (MotionEvent cue : cues) {
            world.apply(cue);
            // No game message sets a leash, so the feed does not tell of one.
            if (cue instanceof Constrain || cue instanceof Unconstrain) {
                leash = cue instanceof Constrain tied ? tied : null;
                clients.accept(cue);
            }
        }
        feed.sendChanges(message -> {
            clients.accept(message);
            // A client replaces an entity's leash by its own at every position.
            if (leash != null && message instanceof PositionUpdate && message.id() == leash.id()) {
                clients.accept(leash);
            }
        });
    }
}

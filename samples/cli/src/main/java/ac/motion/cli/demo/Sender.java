package ac.motion.cli.demo;

import ac.motion.api.MotionWorld;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Unconstrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's end of a case: it steers the world of the truth, and tells of what happens there. */
final class Sender {
    /** The seconds between the positions of an entity that moves, on a link that does not thin them. */
    private static final double POSITION_INTERVAL = 0.16;

    /** Less than a tick, so that the position which a {@link Cadence} picks is the present one. */
    private static final double EVERY_TICK = 0.01;

    private final MotionWorld world;
    private final StateFeed feed;
    private final float exaggeration;
    private final @Nullable Cadence cadence;
    private @Nullable Constrain leash;

    Sender(MotionWorld world, Script script, Link.Quality quality) {
        this.world = world;
        exaggeration = script.exaggeration();
        cadence = quality.hasRealCadence() ? new Cadence() : null;
        feed = world.openFeed(quality.hasRealCadence() ? EVERY_TICK : POSITION_INTERVAL);
    }

    /** Applies the cues of a tick at a time in milliseconds, and gives the messages that are due before that tick. */
    void play(int time, List<MotionEvent> cues, Consumer<MotionEvent> clients) {
        for (MotionEvent cue : cues) {
            world.apply(cue);
            // No game message sets a leash, so the feed does not tell of one.
            if (cue instanceof Constrain || cue instanceof Unconstrain) {
                leash = cue instanceof Constrain tied ? tied : null;
                clients.accept(cue);
            }
        }
        List<MotionEvent> messages = new ArrayList<>();
        feed.sendChanges(messages::add);
        for (MotionEvent message : cadence == null ? messages : cadence.thin(time, messages)) {
            boolean ofSubject = message.id() == Script.SUBJECT;
            clients.accept(ofSubject && message instanceof MovementUpdate update ? exaggerate(update) : message);
            // A client replaces an entity's leash by its own at every position.
            if (leash != null && message instanceof PositionUpdate && message.id() == leash.id()) {
                clients.accept(leash);
            }
        }
    }

    private MotionEvent exaggerate(MovementUpdate update) {
        Movement truth = update.movement();
        Movement.Builder told = truth.toBuilder();
        if (truth.kind() != Movement.Kind.STATE) {
            told.runRate(exaggeration * truth.runRate());
        } else if (!truth.state().forward().equals(InterpretedState.READY.forward())) {
            InterpretedState state = truth.state();
            told.state(state.toBuilder()
                    .forwardSpeed(exaggeration * state.forwardSpeed())
                    .build());
        }
        return MovementUpdate.builder(update.id(), told.build())
                .autonomous(update.autonomous())
                .stamps(update.stamps())
                .build();
    }
}

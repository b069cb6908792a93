package ac.motion.api.internal.feed;

import ac.motion.api.entity.Entity;
import ac.motion.api.entity.InputObserver;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Sleep;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ClientViews;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A world's views as the host calls them. It checks each call, and leaves the work to {@link ViewRound}. */
final class ViewFeed implements ClientViews, InputObserver, OpenView.Source {
    private final Roster roster;
    private final Subjects subjects;
    private final Sleeper sleeper;
    private final ViewRound round;
    private final Notices notices;
    private final FeedTurn turn;
    private final IntPredicate isSeen;
    private boolean closed;

    ViewFeed(Roster roster, Subjects subjects, Sleeper sleeper, ViewRound round, Notices notices, FeedTurn turn) {
        this.roster = roster;
        this.subjects = subjects;
        this.sleeper = sleeper;
        this.round = round;
        this.notices = notices;
        this.turn = turn;
        isSeen = subjects::isSeen;
        subjects.start();
        turn.addObserver(this);
    }

    @Override
    public ClientView open(Entity player, Consumer<MotionEvent> client) {
        return add(player, client, false);
    }

    @Override
    public ClientView resume(Entity player, Consumer<MotionEvent> client) {
        return add(player, client, true);
    }

    @Override
    public void sendChanges() {
        requireOpen();
        requireNotSending("sendChanges");
        round.followPlayers();
        sleeper.settle(isSeen);
        turn.withEventsDeferred(ViewRound::serve, round);
    }

    @Override
    public List<ClientView> viewsOf(Entity entity, List<ClientView> dest) {
        Subject subject = subjectOf(entity);
        dest.clear();
        for (int i = 0; subject != null && i < subject.audience.size(); i++) {
            if (subject.audience.get(i).isOpen()) {
                dest.add(subject.audience.get(i));
            }
        }
        return dest;
    }

    @Override
    public void close() {
        if (!closed && !turn.isClosed()) {
            requireNotSending("close");
            closed = true;
            round.closeAll();
            subjects.stop();
            turn.removeObserver(this);
            sleeper.wakeAll();
        }
    }

    @Override
    public void applying(double time, MotionEvent event) {
        Body body = roster.find(event.id());
        if (body != null) {
            body.noteChange();
        } else if (event instanceof Sleep sleep) {
            subjects.touch(sleep.landblock());
        }
    }

    @Override
    public void advancing(double from, double to) {}

    boolean isClosed() {
        return closed;
    }

    /** The next world's events must find the client up to date, and nothing of this world's may follow them. */
    void departing(Body body) {
        sendChanges();
        turn.withEventsDeferred(round::dismissViewsOf, body);
    }

    @Override
    public @Nullable Subject subjectOf(Entity entity) {
        turn.requireReadable();
        Body body = roster.find(entity.id());
        return body != null && body.entity().equals(entity) ? Subject.of(body) : null;
    }

    @Override
    public Body bodyOf(Entity entity) {
        turn.requireReadable();
        return roster.bodyOf(entity);
    }

    @Override
    public List<Subject> knownTo(OpenView view) {
        turn.requireReadable();
        return view.isOpen() ? subjects.knownTo(view) : List.of();
    }

    @Override
    public void reconsider(OpenView view, Body body) {
        round.reconsider(view, body);
    }

    @Override
    public void requireClosable() {
        if (!turn.isClosed()) {
            turn.requireReadable();
        }
    }

    private ClientView add(Entity player, Consumer<MotionEvent> client, boolean resumes) {
        requireOpen();
        OpenView view = new OpenView(this, notices, bodyOf(player), Objects.requireNonNull(client, "client"), resumes);
        round.add(view);
        return view;
    }

    private void requireOpen() {
        turn.requireReadable();
        if (closed) {
            throw new IllegalStateException("The views are closed.");
        }
    }

    private void requireNotSending(String what) {
        turn.requireReadable();
        if (round.isServing()) {
            throw new IllegalStateException("A view's client or listener may not call " + what + ".");
        }
    }
}

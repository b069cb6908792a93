package ac.motion.api.internal.feed;

import ac.motion.api.body.Presence;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.sight.Area;
import ac.motion.api.space.CellId;
import java.util.ArrayList;
import java.util.List;

/**
 * The order of the work in one round of changes. Clients hear the news of what they have before they meet anything
 * new, so a creation never needs an update after it.
 */
final class ViewRound {
    private final Subjects subjects;
    private final Announcer announcer;
    private final Audiences audiences;
    private final Sightings sightings;
    private final List<OpenView> views = new ArrayList<>();

    /** What the host has hidden or shown since the last round. */
    private List<Hiding> hidings = new ArrayList<>();

    private boolean serving;

    ViewRound(Subjects subjects, Announcer announcer, Audiences audiences, Sightings sightings) {
        this.subjects = subjects;
        this.announcer = announcer;
        this.audiences = audiences;
        this.sightings = sightings;
    }

    boolean isServing() {
        return serving;
    }

    void add(OpenView view) {
        views.add(view);
    }

    void reconsider(OpenView view, Body body) {
        hidings.add(new Hiding(view, body));
    }

    void closeAll() {
        views.forEach(OpenView::close);
    }

    /** The first half of a round, which calls no client: settles which landblocks are seen. */
    void followPlayers() {
        for (int i = views.size() - 1; i >= 0; i--) {
            OpenView view = views.get(i);
            if (view.isOpen()) {
                follow(view);
            } else {
                subjects.knownTo(view).forEach(subject -> audiences.leave(view, subject));
                subjects.seeInto(view, List.of());
                views.remove(i);
            }
        }
    }

    /** The second half. */
    void serve() {
        serving = true;
        try {
            sightings.beginRound();
            for (int i = 0; i < views.size(); i++) {
                if (views.get(i).isOpen() && isGone(views.get(i).body)) {
                    dismiss(views.get(i));
                }
            }
            announceChanges();
            applyHidings();
            for (int i = 0; i < views.size(); i++) {
                look(views.get(i));
            }
            sightings.forgetLongAbsent();
            audiences.finishRound();
        } finally {
            serving = false;
        }
    }

    void dismissViewsOf(Body body) {
        List.copyOf(views).stream()
                .filter(view -> view.isOpen() && view.body.root().equals(body))
                .forEach(this::dismiss);
    }

    /** A player who is nowhere sees what it last saw. */
    private void follow(OpenView view) {
        int cell = view.body.position().cell();
        view.followed = true;
        if (cell != CellId.NOWHERE) {
            view.stirred |= view.moveTo(view.body.position());
            if (view.area == null || view.area.id() != Area.idOf(cell)) {
                view.area = subjects.areaOf(cell);
                view.changedArea = true;
                subjects.seeInto(view, subjects.seenFrom(view.area));
            }
        }
    }

    /** A client whose player leaves this world would never hear what became of the entities that it has. */
    private void dismiss(OpenView view) {
        for (Subject subject : subjects.knownTo(view)) {
            if (!subject.body.root().equals(view.body.root())) {
                view.send(Announcer.removalOf(subject.body));
            }
        }
        view.close();
    }

    private void announceChanges() {
        List<Subject> changed = subjects.changed();
        for (int i = 0; i < changed.size(); i++) {
            announce(changed.get(i));
        }
        int announced = changed.size();
        for (int i = 0; i < announced; i++) {
            finish(changed.get(i));
        }
        subjects.forgetChanges(announced);
    }

    private void announce(Subject subject) {
        if (isGone(subject.body)) {
            audiences.remove(subject);
            subjects.relist(subject);
            return;
        }
        sightings.moved(subject);
        if (subject.announced != null) {
            announcer.update(subject.announced, subject);
            subjects.remindOf(subject);
            // What it holds is never ticked, and may be new or may have been hidden along with it.
            List<Body> held = subject.body.held();
            for (int i = 0; i < held.size(); i++) {
                subjects.follow(held.get(i)).ticked();
            }
        }
    }

    /** Whoever has a holder gets what that has taken up. */
    private void finish(Subject subject) {
        Subject holder = Subject.of(subject.body.holder());
        for (int i = 0; holder != null && i < holder.audience.size(); i++) {
            audiences.introduce(holder.audience.get(i), subject);
        }
        subject.queued = false;
        if (isGone(subject.body) && !subject.audience.isEmpty()) {
            // A listener has replaced it in the middle of this round.
            subject.changed();
        }
        subjects.dropIfUnwanted(subject);
    }

    private void applyHidings() {
        if (!hidings.isEmpty()) {
            List<Hiding> due = hidings;
            hidings = new ArrayList<>();
            due.stream()
                    .filter(hiding -> hiding.view.isOpen() && !isGone(hiding.body))
                    .forEach(hiding -> sightings.consider(hiding.view, subjects.follow(hiding.body)));
        }
    }

    /** A view that was opened in the middle of this round waits for the next. */
    private void look(OpenView view) {
        if (view.followed && view.isOpen()) {
            if (!view.started) {
                view.started = true;
                audiences.start(view);
            }
            sightings.look(view);
        }
    }

    private static boolean isGone(Body body) {
        return body.presence() == Presence.REMOVED;
    }

    private record Hiding(OpenView view, Body body) {}
}

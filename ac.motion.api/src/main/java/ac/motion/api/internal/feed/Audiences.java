package ac.motion.api.internal.feed;

import ac.motion.api.body.Controller;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Watch;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.view.ViewListener;
import ac.motion.api.view.ViewSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Adds views to a subject's audience and takes them out of it, and tells their clients and the host. */
final class Audiences {
    private final Notices notices;
    private final ViewSettings settings;
    private final Subjects subjects;
    private final Announcer announcer;

    /** The creations of this round. Each subject's is shared, and its movement follows if that has a target. */
    private final List<Creation> creations = new ArrayList<>();

    private final List<Creation> repeats = new ArrayList<>();

    /** The instance stamps of removed players. A client keeps its own, and takes no second creation of that instance. */
    private final Map<Integer, Integer> formerPlayers = new HashMap<>();

    Audiences(ViewSettings settings, Subjects subjects, Announcer announcer, Notices notices) {
        this.notices = notices;
        this.settings = settings;
        this.subjects = subjects;
        this.announcer = announcer;
    }

    /** Gives a client its own player. */
    void start(OpenView view) {
        Subject player = subjects.follow(view.body);
        Announced announced = join(view, player);
        if (view.resumes) {
            announcer.restate(announced, view::send);
        } else {
            Integer former = formerPlayers.remove(view.body.id());
            boolean replaces =
                    former != null && !Stamp.isNewer(view.body.stamps().get(Stamp.INSTANCE), former);
            view.send(announcer.creationOf(announced).toBuilder()
                    .replaces(replaces)
                    .build());
            creations.add(new Creation(view, player));
            view.send(LocalPlayer.of(view.body.id()));
        }
        tellHost(view, player, true);
        introduceHeld(view, player);
    }

    /** Gives a client an entity and what it holds, unless it has that already or may not have it. */
    void introduce(OpenView view, Subject subject) {
        if (!view.has(subject) && !view.hides(subject.body)) {
            join(view, subject);
            create(view, subject);
            tellHost(view, subject, true);
            introduceHeld(view, subject);
        }
    }

    private void introduceHeld(OpenView view, Subject holder) {
        List<Body> held = holder.body.held();
        for (int i = 0; i < held.size(); i++) {
            introduce(view, subjects.follow(held.get(i)));
        }
    }

    /** Has the round end with the creation of something that the client may have dropped. */
    void createAgain(OpenView view, Subject subject) {
        repeats.add(new Creation(view, subject));
    }

    /** Ends a client's hold of an entity and of what that holds. */
    void forget(OpenView view, Subject subject, boolean sendsRemoval) {
        for (Body held : subject.body.held()) {
            Subject child = Subject.of(held);
            if (child != null && view.has(child) && !held.equals(view.body)) {
                forget(view, child, sendsRemoval);
            }
        }
        leave(view, subject);
        if (sendsRemoval) {
            view.send(Announcer.removalOf(subject.body));
        }
        tellHost(view, subject, false);
    }

    /** Tells every client that has it of an entity's end. */
    void remove(Subject subject) {
        if (subject.body.controller() == Controller.REPORTS) {
            formerPlayers.put(subject.body.id(), subject.body.stamps().get(Stamp.INSTANCE));
        }
        subject.accept(Announcer.removalOf(subject.body));
        while (!subject.audience.isEmpty()) {
            OpenView view = subject.audience.get(subject.audience.size() - 1);
            leave(view, subject);
            tellHost(view, subject, false);
        }
    }

    /** Takes a view out of an audience, and tells nobody. */
    void leave(OpenView view, Subject subject) {
        view.known.clear(subject.slot);
        view.absent.clear(subject.slot);
        subject.absences.remove(subject.absenceFrom(view));
        subject.audience.remove(subject.audience.lastIndexOf(view));
        if (subject.audience.isEmpty()) {
            subject.announced = null;
            subjects.dropIfUnwanted(subject);
        }
    }

    /** Ends a round. Every entity has been created by now, so movements may name their targets. */
    void finishRound() {
        repeats.forEach(repeat -> repeat(repeat.view, repeat.subject));
        repeats.clear();
        for (int i = 0; i < creations.size(); i++) {
            Creation creation = creations.get(i);
            Announced announced = creation.subject.announced;
            creation.subject.creation = null;
            if (announced != null && Movements.hasTarget(announced.body)) {
                creation.view.send(announcer.movementOf(announced));
            }
        }
        creations.clear();
    }

    private Announced join(OpenView view, Subject subject) {
        if (subject.announced == null) {
            subject.announced = announcer.begin(subject.body);
            subjects.remindOf(subject);
        }
        view.known.set(subject.slot);
        subject.audience.add(view);
        return subject.announced;
    }

    private void create(OpenView view, Subject subject) {
        if (subject.creation == null) {
            subject.creation = announcer.creationOf(Objects.requireNonNull(subject.announced));
        }
        view.send(subject.creation);
        creations.add(new Creation(view, subject));
        Watch watch = subject.body.watchIfAny();
        for (int i = 0; watch != null && i < watch.watcherCount(); i++) {
            // The client has had to make do with where this target then was. A newer stamp has it take the order anew.
            Subject chaser = Subject.of(watch.watcher(i));
            if (chaser != null && chaser.announced != null && view.has(chaser) && !wasJustCreated(view, chaser)) {
                announcer.restateMovement(chaser.announced, view::send);
            }
        }
    }

    /** One view's creations come one after another. */
    private boolean wasJustCreated(OpenView view, Subject subject) {
        for (int i = creations.size() - 1; i >= 0 && creations.get(i).view.equals(view); i--) {
            if (creations.get(i).subject.equals(subject)) {
                return true;
            }
        }
        return false;
    }

    private void repeat(OpenView view, Subject subject) {
        if (subject.audience.contains(view)) {
            create(view, subject);
            subject.body.held().stream()
                    .map(Subject::of)
                    .filter(Objects::nonNull)
                    .forEach(child -> repeat(view, child));
        }
    }

    private void tellHost(OpenView view, Subject subject, boolean entered) {
        if (view.isOpen()) {
            ViewListener listener = settings.listener();
            Consumer<Entity> call = entered ? met -> listener.entered(view, met) : lost -> listener.left(view, lost);
            notices.callHost("A view listener", call, subject.body.entity());
        }
    }

    private record Creation(OpenView view, Subject subject) {}
}

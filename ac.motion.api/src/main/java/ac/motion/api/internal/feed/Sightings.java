package ac.motion.api.internal.feed;

import ac.motion.api.body.Presence;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.view.ViewSettings;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Decides, for each view and subject, when the client comes to have the entity and when it ceases to. */
final class Sightings {
    private final ViewSettings settings;
    private final Subjects subjects;
    private final Audiences audiences;

    /** All last equally long, so the oldest is always the next to run out. */
    private final Queue<Absence> absences = new ArrayDeque<>();

    private final Clock clock;

    /** The seconds that have passed. Unlike the world's clock, it does not go back to a snapshot. */
    private double now;

    private double lastRound;

    Sightings(ViewSettings settings, Subjects subjects, Audiences audiences, Clock clock) {
        this.clock = clock;
        lastRound = clock.now();
        this.settings = settings;
        this.subjects = subjects;
        this.audiences = audiences;
    }

    void beginRound() {
        now += Math.max(0, clock.now() - lastRound);
        lastRound = clock.now();
    }

    /** Takes in where a subject now is. */
    void moved(Subject subject) {
        boolean leftArea = subject.hasLeftArea();
        boolean moved = subject.moveTo(subject.body.position());
        if (leftArea) {
            subjects.relist(subject);
            if (subject.announced != null) {
                // Its clients must agree with us on when it left their sight.
                subject.announced.hurry();
            }
        }
        Region region = subject.region;
        if (leftArea || region == null) {
            for (int i = subject.audience.size() - 1; i >= 0; i--) {
                considerKnown(subject.audience.get(i), subject);
            }
        }
        if (region != null) {
            region.moves += moved ? 1 : 0;
            if (leftArea || subject.hasStrayed()) {
                subject.dropAnchor();
                for (int i = 0; i < region.views.size(); i++) {
                    considerUnknown(region.views.get(i), subject);
                }
            }
        }
    }

    /** Takes in where a view now is, and sends it whatever has come within range. */
    void look(OpenView view) {
        if (view.changedArea) {
            lookBack(view);
        }
        if (view.changedArea || view.hasStrayed()) {
            lookRound(view);
        }
        int moves = 0;
        for (int i = 0; i < view.regions.size(); i++) {
            moves += view.regions.get(i).moves;
        }
        if (view.stirred || moves != view.movesSeen) {
            meetApproaching(view);
        }
        view.changedArea = false;
        view.stirred = false;
        view.movesSeen = moves;
    }

    private void lookRound(OpenView view) {
        view.dropAnchor();
        for (int r = 0; r < view.regions.size(); r++) {
            List<Subject> members = view.regions.get(r).members;
            for (int i = 0; i < members.size(); i++) {
                considerUnknown(view, members.get(i));
            }
        }
    }

    /** Looks at all that a view has, since it has gone to another area. */
    private void lookBack(OpenView view) {
        for (int slot = view.known.nextSetBit(0); slot >= 0; slot = view.known.nextSetBit(slot + 1)) {
            Subject subject = subjects.at(slot);
            if (subject != null) {
                considerKnown(view, subject);
            }
        }
    }

    void consider(OpenView view, Subject subject) {
        if (view.has(subject)) {
            considerKnown(view, subject);
        } else if (view.has(Subject.of(subject.body.holder()))) {
            audiences.introduce(view, subject);
        } else {
            considerUnknown(view, subject);
        }
    }

    private void meetApproaching(OpenView view) {
        SlotList approaching = view.approaching;
        for (int i = approaching.size() - 1; i >= 0; i--) {
            Subject subject = subjects.at(approaching.get(i));
            if (subject == null || !view.mayComeWithin(subject, settings.range())) {
                approaching.removeAt(i);
            } else if (view.isWithin(subject, settings.range())) {
                approaching.removeAt(i);
                if (view.hasInSight(subject)) {
                    audiences.introduce(view, subject);
                }
            }
        }
    }

    void forgetLongAbsent() {
        while (!absences.isEmpty() && now - absences.element().since >= settings.memory()) {
            Absence absence = absences.remove();
            if (absence.subject.absences.remove(absence) && !absence.isOver()) {
                audiences.forget(absence.view, absence.subject, settings.sendsRemovals());
            }
        }
    }

    private void considerUnknown(OpenView view, Subject subject) {
        if (view.mayComeWithin(subject, settings.range()) && !view.has(subject) && view.hasInSight(subject)) {
            view.approaching.add(subject.slot);
            view.stirred = true;
        }
    }

    private void considerKnown(OpenView view, Subject subject) {
        Body body = subject.body;
        if (body.equals(view.body)) {
            return;
        }
        if (view.hides(body) || (subject.area == null && isHeldByStranger(view, body))) {
            audiences.forget(view, subject, true);
        } else if (isKept(view, subject) == view.absent.get(subject.slot)) {
            comeOrGo(view, subject);
        }
    }

    private static boolean isHeldByStranger(OpenView view, Body body) {
        return body.holder() != null && !view.has(Subject.of(body.holder()));
    }

    /** No client drops what is held or in a pack by itself, so to forget that in silence would leave it there for good. */
    private boolean isKept(OpenView view, Subject subject) {
        if (subject.area != null) {
            return view.hasInSight(subject);
        }
        return !settings.sendsRemovals() || subject.body.entity().presence() == Presence.HELD;
    }

    private void comeOrGo(OpenView view, Subject subject) {
        Absence latest = subject.absenceFrom(view);
        view.absent.flip(subject.slot);
        if (latest == null || latest.isOver()) {
            Absence absence = new Absence(view, subject, now, latest);
            subject.absences.remove(latest);
            subject.absences.add(absence);
            absences.add(absence);
        } else if (latest.end(now, settings.memory()) && !settings.sendsRemovals()) {
            audiences.createAgain(view, subject);
        }
    }
}

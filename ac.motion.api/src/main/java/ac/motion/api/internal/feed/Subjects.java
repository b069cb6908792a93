package ac.motion.api.internal.feed;

import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.sight.Area;
import ac.motion.api.internal.sight.Areas;
import ac.motion.api.space.CellId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a world that the views follow: its subjects, by landblock, and those of them that have changed. */
final class Subjects {
    private static final int LAST_BLOCK = 254;

    private final LandblockIndex index;
    private final Areas areas;
    private final Sleeper sleeper;
    private final Clock clock;
    private final double positionInterval;

    /** Each subject that has something new is here once. */
    private final List<Subject> changed = new ArrayList<>();

    /** A body that moves and then rests is ticked no more, though its position has yet to fall due. Oldest first. */
    private final Deque<Reminder> reminders = new ArrayDeque<>();

    private final Map<Integer, Region> regions = new HashMap<>();
    private final List<@Nullable Subject> bySlot = new ArrayList<>();
    private final Deque<Integer> freeSlots = new ArrayDeque<>();

    /** The landblocks that somebody sees into, by the high half of their ids. */
    private final BitSet seen = new BitSet();

    Subjects(LandblockIndex index, Areas areas, Sleeper sleeper, Clock clock, double positionInterval) {
        this.index = index;
        this.areas = areas;
        this.sleeper = sleeper;
        this.clock = clock;
        this.positionInterval = positionInterval;
    }

    void start() {
        index.start(this::arrived);
    }

    void stop() {
        index.stop();
        bySlot.stream().filter(Objects::nonNull).forEach(subject -> subject.body.setObserver(null));
    }

    /** The subjects that have something new. The list is live. */
    List<Subject> changed() {
        while (!reminders.isEmpty() && Math.abs(clock.now() - reminders.element().since) >= positionInterval) {
            Subject subject = reminders.remove().subject;
            if (subject.announced != null) {
                subject.ticked();
            }
        }
        return changed;
    }

    /** Takes so many off the front of that list. */
    void forgetChanges(int count) {
        if (count == changed.size()) {
            changed.clear();
        } else {
            changed.subList(0, count).clear();
        }
    }

    /** Has a subject looked at when its next position is due, if one has just been sent. */
    void remindOf(Subject subject) {
        if (subject.announced != null && subject.announced.poseTime() != subject.remindedOf) {
            subject.remindedOf = subject.announced.poseTime();
            reminders.add(new Reminder(subject, subject.remindedOf));
        }
    }

    @Nullable
    Subject at(int slot) {
        return bySlot.get(slot);
    }

    List<Subject> knownTo(OpenView view) {
        return view.known.stream()
                .mapToObj(slot -> Objects.requireNonNull(at(slot)))
                .toList();
    }

    Area areaOf(int cell) {
        return areas.of(cell);
    }

    boolean isSeen(int cell) {
        return seen.get(cell >>> 16);
    }

    /** A body's subject. A new one is listed with the next changes. */
    Subject follow(Body body) {
        Subject subject = Subject.of(body);
        if (subject == null) {
            if (freeSlots.isEmpty()) {
                freeSlots.push(bySlot.size());
                bySlot.add(null);
            }
            subject = new Subject(body, freeSlots.pop(), changed);
            bySlot.set(subject.slot, subject);
            body.setObserver(subject);
            subject.changed();
        }
        return subject;
    }

    /** Drops a subject that no client has or can come to see. */
    void dropIfUnwanted(Subject subject) {
        boolean inSeenRegion = subject.region != null && !subject.region.views.isEmpty();
        if (subject.audience.isEmpty() && !subject.queued && !inSeenRegion && subject.equals(at(subject.slot))) {
            unlist(subject);
            index.dropIfNotPlaced(subject.body);
            subject.body.setObserver(null);
            bySlot.set(subject.slot, null);
            freeSlots.push(subject.slot);
        }
    }

    /** Lists a subject where its body now is. */
    void relist(Subject subject) {
        int id = subject.presentArea();
        if (subject.region != null && (id == 0 || subject.region.landblock != CellId.landblock(id))) {
            unlist(subject);
        }
        if (id != 0 && subject.region == null) {
            subject.region = regions.computeIfAbsent(CellId.landblock(id), Region::new);
            subject.region.add(subject);
        }
        subject.area = id == 0 ? null : areas.of(id);
    }

    /** Has each subject in a landblock looked at with the next changes. */
    void touch(int cell) {
        Region region = regions.get(CellId.landblock(cell));
        if (region != null) {
            region.members.forEach(Subject::changed);
        }
    }

    /** The landblocks that an area sees into. */
    List<Region> seenFrom(Area area) {
        List<Region> found = new ArrayList<>();
        int x = CellId.blockX(area.id());
        int y = CellId.blockY(area.id());
        for (int i = Math.max(0, x - area.reach()); i <= Math.min(LAST_BLOCK, x + area.reach()); i++) {
            for (int j = Math.max(0, y - area.reach()); j <= Math.min(LAST_BLOCK, y + area.reach()); j++) {
                found.add(regions.computeIfAbsent(CellId.landblock((i << 24) | (j << 16)), Region::new));
            }
        }
        return found;
    }

    /** Makes these the landblocks that a view sees into. */
    void seeInto(OpenView view, List<Region> next) {
        for (Region region : next) {
            if (!view.regions.contains(region)) {
                startSeeing(view, region);
            }
        }
        for (Region region : view.regions) {
            if (!next.contains(region)) {
                stopSeeing(view, region);
            }
        }
        view.regions = next;
    }

    private void arrived(Body body) {
        sleeper.check(body.position().cell());
        if (isSeen(body.position().cell())) {
            follow(body);
        }
    }

    private void startSeeing(OpenView view, Region region) {
        region.views.add(view);
        if (region.views.size() == 1) {
            seen.set(region.landblock >>> 16);
            sleeper.check(region.landblock);
            index.forEachIn(region.landblock, this::follow);
        }
    }

    private void stopSeeing(OpenView view, Region region) {
        region.views.remove(view);
        if (region.views.isEmpty()) {
            seen.clear(region.landblock >>> 16);
            sleeper.check(region.landblock);
            List.copyOf(region.members).forEach(this::dropIfUnwanted);
            dropIfEmpty(region);
        }
    }

    private void unlist(Subject subject) {
        Region region = subject.region;
        if (region != null) {
            region.remove(subject);
            subject.region = null;
            subject.area = null;
            dropIfEmpty(region);
        }
    }

    private void dropIfEmpty(Region region) {
        if (region.members.isEmpty() && region.views.isEmpty()) {
            regions.remove(region.landblock);
        }
    }

    private record Reminder(Subject subject, double since) {}
}

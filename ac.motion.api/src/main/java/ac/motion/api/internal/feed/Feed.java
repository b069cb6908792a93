package ac.motion.api.internal.feed;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.ForcePosition;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Tells every client of the whole world. */
final class Feed implements StateFeed {
    private final Roster roster;
    private final Announcer announcer;
    private final FeedTurn turn;
    private final Consumer<Consumer<MotionEvent>> changes = this::writeChanges;
    private final Map<Body, Announced> byBody = new HashMap<>();
    private final List<Announced> announced = new ArrayList<>();

    /** The bodies that only a newcomer has been told of. It must hear if they go before the next changes. */
    private final Set<Body> toldEarly = new LinkedHashSet<>();

    /** The ids of players that have been removed. A client keeps its own, and takes a second creation for an old one. */
    private final Set<Integer> formerPlayers = new HashSet<>();

    Feed(Roster roster, Announcer announcer, FeedTurn turn) {
        this.roster = roster;
        this.announcer = announcer;
        this.turn = turn;
    }

    @Override
    public List<Entity> changed(List<Entity> dest) {
        turn.requireReadable();
        dest.clear();
        for (int i = 0; i < announced.size(); i++) {
            if (isGone(announced.get(i))) {
                dest.add(announced.get(i).body.entity());
            }
        }
        for (int i = 0; i < roster.size(); i++) {
            Announced known = byBody.get(roster.get(i));
            if (known == null || known.anyChanged()) {
                dest.add(roster.get(i).entity());
            }
        }
        return dest;
    }

    @Override
    public void sendChanges(Consumer<MotionEvent> clients) {
        turn.withEventsDeferred(changes, clients);
    }

    @Override
    public void sendWholeState(Consumer<MotionEvent> client) {
        turn.withEventsDeferred(this::writeWholeState, client);
    }

    @Override
    public void forcePosition(Entity player) {
        turn.requireReadable();
        turn.apply(ForcePosition.of(roster.bodyOf(player).id()));
    }

    /** What has not been announced yet is created by the next changes too, which a client that has it takes calmly. */
    private void writeWholeState(Consumer<MotionEvent> client) {
        List<Announced> all = new ArrayList<>();
        for (int i = 0; i < roster.size(); i++) {
            Body body = roster.get(i);
            Announced known = byBody.get(body);
            if (known == null) {
                known = announcer.begin(body);
                toldEarly.add(body);
            }
            all.add(known);
        }
        introduce(all, client);
    }

    private void writeChanges(Consumer<MotionEvent> clients) {
        if (!toldEarly.isEmpty()) {
            toldEarly.stream()
                    .filter(body -> body.presence() == Presence.REMOVED)
                    .forEach(body -> clients.accept(Announcer.removalOf(body)));
            toldEarly.clear();
        }
        for (int i = 0; i < announced.size(); i++) {
            Announced known = announced.get(i);
            if (isGone(known)) {
                byBody.remove(known.body);
                if (known.body.controller() == Controller.REPORTS) {
                    formerPlayers.add(known.body.id());
                }
                clients.accept(Announcer.removalOf(known.body));
            }
        }
        if (byBody.size() < announced.size()) {
            announced.removeIf(Feed::isGone);
        }
        int firstNew = announced.size();
        for (int i = 0; byBody.size() < roster.size(); i++) {
            Body body = roster.get(i);
            if (!byBody.containsKey(body)) {
                Announced known = announcer.begin(body);
                byBody.put(body, known);
                announced.add(known);
            }
        }
        if (firstNew < announced.size()) {
            introduce(announced.subList(firstNew, announced.size()), clients);
        }
        for (int i = 0; i < firstNew; i++) {
            announcer.update(announced.get(i), clients);
        }
    }

    /** Every entity is created before any is given its movement, which may name another as its target. */
    private void introduce(List<Announced> all, Consumer<MotionEvent> client) {
        for (Announced known : all) {
            Spawn creation = announcer.creationOf(known);
            client.accept(
                    formerPlayers.contains(creation.id())
                            ? creation.toBuilder().replaces(true).build()
                            : creation);
        }
        for (Announced known : all) {
            if (Movements.hasTarget(known.body)) {
                client.accept(announcer.movementOf(known));
            }
        }
    }

    private static boolean isGone(Announced known) {
        return known.body.entity().presence() == Presence.REMOVED;
    }
}

package ac.motion.api.internal.feed;

import ac.motion.api.body.Controller;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Attach;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Compares each body with what has been announced of it, and puts the difference into events. */
public final class Feed implements StateFeed {
    private final Roster roster;
    private final Clock clock;
    private final ActiveArea area;
    private final Movements movements;
    private final double interval;
    private final FeedTurn turn;
    private final Consumer<Consumer<MotionEvent>> changes = this::writeChanges;
    private final Map<Body, Announced> byBody = new HashMap<>();
    private final List<Announced> announced = new ArrayList<>();

    /** The ids of players that have been removed. A client keeps its own, and takes a second creation for an old one. */
    private final Set<Integer> formerPlayers = new HashSet<>();

    public Feed(Roster roster, Clock clock, ActiveArea area, double interval, FeedTurn turn) {
        this.roster = roster;
        this.clock = clock;
        this.area = area;
        movements = new Movements(roster, area);
        this.interval = interval;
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
            if (known == null || known.anyChanged(interval)) {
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
        turn.withEventsDeferred(to -> introduce(0, to), client);
    }

    @Override
    public void forcePosition(Entity player) {
        turn.requireReadable();
        Body body = roster.find(player.id());
        if (body == null || !body.entity().equals(player)) {
            throw new IllegalStateException("The " + player + " has been removed, or belongs to another world.");
        }
        Announced known = byBody.get(body);
        if (known != null) {
            known.force();
        }
    }

    private void writeChanges(Consumer<MotionEvent> clients) {
        for (int i = 0; i < announced.size(); i++) {
            Announced known = announced.get(i);
            if (isGone(known)) {
                byBody.remove(known.body);
                if (known.body.controller() == Controller.REPORTS) {
                    formerPlayers.add(known.body.id());
                }
                clients.accept(Remove.of(known.body.id())
                        .withStamps(known.body.stamps().select(Stamp.INSTANCE)));
            }
        }
        if (byBody.size() < announced.size()) {
            announced.removeIf(Feed::isGone);
        }
        int firstNew = announced.size();
        for (int i = 0; byBody.size() < roster.size(); i++) {
            Body body = roster.get(i);
            if (!byBody.containsKey(body)) {
                Announced known = new Announced(clock, area, body);
                byBody.put(body, known);
                announced.add(known);
            }
        }
        introduce(firstNew, clients);
        for (int i = 0; i < firstNew; i++) {
            update(announced.get(i), clients);
        }
    }

    /** Every entity is created before any is given its movement, which may name another as its target. */
    private void introduce(int first, Consumer<MotionEvent> client) {
        for (int i = first; i < announced.size(); i++) {
            if (!isGone(announced.get(i))) {
                client.accept(spawnOf(announced.get(i)));
            }
        }
        for (int i = first; i < announced.size(); i++) {
            if (!isGone(announced.get(i)) && Movements.hasTarget(announced.get(i).body)) {
                client.accept(updateOf(announced.get(i), movements.of(announced.get(i).body)));
            }
        }
    }

    private void update(Announced known, Consumer<MotionEvent> clients) {
        Entity entity = known.body.entity();
        if (known.physicsStateChanged()) {
            known.stamps.increment(Stamp.STATE);
            known.notePhysicsState();
            clients.accept(StateUpdate.of(entity.id(), entity.physicsState()).withStamps(known.select(Stamp.STATE)));
        }
        boolean relocated = known.whereaboutsChanged(interval);
        boolean teleported = relocated && known.hasTeleported();
        if (teleported) {
            // A teleport cancels an order, so it must not come after one.
            sendWhereabouts(known, clients);
        }
        if (known.movementChanged()) {
            if (known.body.order() != null && known.hasNewAction()) {
                // An order has no room for the action that came just before it.
                sendMovement(known, Movements.stateOf(known.body), clients);
            }
            sendMovement(known, movements.of(known.body), clients);
        }
        if (relocated && !teleported) {
            sendWhereabouts(known, clients);
        }
        if (known.vectorsChanged()) {
            known.stamps.increment(Stamp.VECTOR);
            clients.accept(VectorUpdate.of(entity.id(), known.body.ballisticVelocity(), known.body.ballisticOmega())
                    .withStamps(known.select(Stamp.VECTOR)));
        }
        known.noteVectors();
    }

    private static void sendMovement(Announced known, Movement movement, Consumer<MotionEvent> clients) {
        known.stamps.increment(Stamp.MOVEMENT);
        known.noteMovement();
        clients.accept(updateOf(known, movement));
    }

    private void sendWhereabouts(Announced known, Consumer<MotionEvent> clients) {
        Body body = known.body;
        Entity holder = body.entity().parent();
        known.stamps.increment(Stamp.POSITION);
        if (known.isForced()) {
            known.stamps.increment(Stamp.FORCE_POSITION);
        }
        known.noteWhereabouts();
        Stamps stamps = known.select(Stamp.POSITION);
        if (holder != null) {
            clients.accept(Attach.of(body.id(), holder.id(), body.holderSlot(), body.placement())
                    .withStamps(stamps.with(Stamp.INSTANCE, holder.stamp(Stamp.INSTANCE))));
        } else if (!body.isPlaced()) {
            clients.accept(Pickup.of(body.id()).withStamps(stamps));
        } else {
            boolean grounded = body.entity().inContact();
            clients.accept(PositionUpdate.builder(body.id(), Position.copyOf(body.position()))
                    .grounded(grounded)
                    .velocity(grounded ? null : body.ballisticVelocity())
                    .placement(body.placement())
                    .stamps(known.select(Stamp.POSITION, Stamp.FORCE_POSITION, Stamp.TELEPORT))
                    .build());
        }
    }

    private Spawn spawnOf(Announced known) {
        Body body = known.body;
        Entity holder = body.entity().parent();
        Stamps stamps = known.select(Stamp.values());
        if (Movements.hasTarget(body)) {
            // Its movement follows with the present stamp, and must count as newer.
            stamps = stamps.with(Stamp.MOVEMENT, (stamps.get(Stamp.MOVEMENT) - 1) & 0xFFFF);
        }
        return body.description().toBuilder()
                .stamps(stamps)
                .controller(Controller.SERVER)
                .replaces(formerPlayers.contains(body.id()))
                .position(body.isPlaced() ? Position.copyOf(body.position()) : null)
                .physicsState(body.physicsState())
                .scale(body.scale())
                .placement(body.placement())
                .velocity(body.ballisticVelocity())
                .omega(body.ballisticOmega())
                .movement(Movements.hasTarget(body) ? null : movements.of(body))
                .autonomous(Movements.isAutonomous(body))
                .parent(holder == null ? 0 : holder.id())
                .parentSlot(holder == null ? 0 : body.holderSlot())
                .children(List.of())
                .build();
    }

    private static MovementUpdate updateOf(Announced known, Movement movement) {
        return MovementUpdate.builder(known.body.id(), movement)
                .autonomous(Movements.isAutonomous(known.body))
                .stamps(known.select(Stamp.MOVEMENT, Stamp.SERVER_CONTROL))
                .build();
    }

    private static boolean isGone(Announced known) {
        return known.body.entity().presence() == Presence.REMOVED;
    }
}

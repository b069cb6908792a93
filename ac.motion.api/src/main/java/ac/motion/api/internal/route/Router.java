package ac.motion.api.internal.route;

import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Control;
import ac.motion.api.event.DropItem;
import ac.motion.api.event.ForcePosition;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.Launch;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Resume;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.notice.Tally;
import java.util.ArrayDeque;
import java.util.Queue;

/** The way in for every event: the instance check, and the parking of events that come before their entity. */
public final class Router {
    private final Roster roster;
    private final Clock clock;
    private final Tally tally;
    private final Connection connection;
    private final Spawner spawner;
    private final WorldEvents worldEvents;
    private final EntityEvents entityEvents;
    private final Players players;

    /** Parked events whose entity has come. One may create the entity of others, so they are worked off in a loop. */
    private final Queue<MotionEvent> released = new ArrayDeque<>();

    public Router(
            Roster roster,
            Clock clock,
            Tally tally,
            Connection connection,
            Spawner spawner,
            WorldEvents worldEvents,
            EntityEvents entityEvents,
            Players players) {
        this.roster = roster;
        this.clock = clock;
        this.tally = tally;
        this.connection = connection;
        this.spawner = spawner;
        this.worldEvents = worldEvents;
        this.entityEvents = entityEvents;
        this.players = players;
    }

    /** Gives an order that names no run rate its entity's own, so that a recording of it needs no other context. */
    public MotionEvent withDefaults(MotionEvent event) {
        if (!(event instanceof MovementUpdate update)) {
            return event;
        }
        Body body = roster.find(update.id());
        Movement whole = update.movement()
                .withDefaultRunRate(body == null ? 1 : body.interpreter().runRate());
        return MovementUpdate.builder(update.id(), whole)
                .autonomous(update.autonomous())
                .stamps(update.stamps())
                .build();
    }

    public Outcome apply(MotionEvent event) {
        tally.count(Counter.EVENTS);
        Outcome outcome = count(route(event));
        if (outcome == Outcome.PARKED) {
            tally.count(Counter.PARKED);
        }
        while (!released.isEmpty()) {
            if (count(route(released.remove())) != Outcome.PARKED) {
                tally.count(Counter.RELEASED);
            }
        }
        return outcome;
    }

    /** What a client does after each tick: its players report and regain control, and old events are dropped. */
    public void afterTick() {
        players.afterTick();
        connection.parking().expire(clock.now());
        connection.forgetMadeUpThatAreGone(roster);
    }

    private Outcome count(Outcome outcome) {
        switch (outcome) {
            case STALE -> tally.count(Counter.STALE);
            case IGNORED -> tally.count(Counter.IGNORED);
            case REFUSED, NO_ROOM -> tally.count(Counter.REFUSED);
            default -> {}
        }
        return outcome;
    }

    private Outcome route(MotionEvent event) {
        if (event instanceof Spawn spawn) {
            return routeSpawn(spawn);
        } else if (event instanceof Attach attach) {
            return routeAttach(attach);
        }
        Outcome forWorld = worldEvents.apply(event);
        if (forWorld != null) {
            return forWorld;
        }
        Body body = roster.find(event.id());
        if (body == null) {
            return routeUnknown(event);
        }
        Outcome gated = checkInstance(body, event);
        if (gated != Outcome.APPLIED) {
            return gated;
        }
        return event instanceof Remove ? spawner.remove(body, event) : entityEvents.apply(body, event);
    }

    private Outcome routeSpawn(Spawn spawn) {
        Outcome outcome = spawner.spawn(spawn);
        Body body = roster.find(spawn.id());
        if (body != null && outcome == Outcome.APPLIED) {
            players.hostChanged(body, spawn);
        }
        return outcome == Outcome.PARKED ? park(spawn.parent(), spawn) : releaseAfter(outcome, spawn.id());
    }

    private Outcome routeUnknown(MotionEvent event) {
        if (event.id() == 0 || comesFromHost(event)) {
            return Outcome.IGNORED;
        } else if (event instanceof PositionUpdate update && connection.mayMakeUp(event.id())) {
            return releaseAfter(spawner.makeUp(update), event.id());
        }
        return park(event.id(), event);
    }

    /** Only a server's messages can overtake a creation. Anything else would be stale by the time that it was released. */
    private static boolean comesFromHost(MotionEvent event) {
        return event instanceof Place
                || event instanceof Launch
                || event instanceof DropItem
                || event instanceof Perform
                || event instanceof Control
                || event instanceof ForcePosition
                || event instanceof Resume
                || event instanceof Key
                || event instanceof Input
                || event instanceof Jump
                || event instanceof PositionReport
                || (event instanceof Remove && !event.stamps().has(Stamp.INSTANCE));
    }

    /** The instance stamp of an attachment is the holder's. */
    private Outcome routeAttach(Attach attach) {
        Body holder = roster.find(attach.parent());
        if (holder == null) {
            return park(attach.parent(), attach);
        }
        Outcome gated = checkInstance(holder, attach);
        if (gated != Outcome.APPLIED) {
            return gated;
        }
        Body thing = roster.find(attach.id());
        return thing == null ? park(attach.id(), attach) : entityEvents.attach(thing, holder, attach);
    }

    private Outcome checkInstance(Body body, MotionEvent event) {
        body.wake();
        if (body.stamps().isOlder(event.stamps(), Stamp.INSTANCE)) {
            return Outcome.STALE;
        } else if (body.stamps().isNewer(event.stamps(), Stamp.INSTANCE)) {
            return comesFromHost(event) ? Outcome.IGNORED : park(body.id(), event);
        }
        body.stamps().store(event.stamps(), Stamp.INSTANCE);
        return Outcome.APPLIED;
    }

    private Outcome park(int id, MotionEvent event) {
        return connection.parking().park(id, event, clock.now());
    }

    private Outcome releaseAfter(Outcome outcome, int id) {
        if (outcome == Outcome.APPLIED || outcome == Outcome.NO_ROOM) {
            released.addAll(connection.parking().release(id));
        }
        return outcome;
    }
}

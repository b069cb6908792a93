package ac.motion.api.internal.route;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Clear;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Control;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.Launch;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Observe;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Place;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.event.Unstick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.event.Viewer;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.player.Keyboard;
import ac.motion.api.internal.player.Reporter;
import ac.motion.api.internal.sim.Body;
import ac.motion.api.internal.sim.Simulation;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** The way in for every event: the instance check, the parking of early events, and the choice of who applies it. */
public final class Router {
    private final Simulation sim;
    private final Connection connection;
    private final Updates updates;
    private final Spawner spawner;
    private final Players players;
    private final HostActions host;
    private final Keyboard keyboard;
    /** Parked events whose entity has come. One may create the entity of others, so they are worked off in a loop. */
    private final Queue<MotionEvent> released = new ArrayDeque<>();

    public Router(Simulation sim, Connection connection, Reporter reporter, Jumps jumps) {
        this.sim = sim;
        this.connection = connection;
        keyboard = new Keyboard(sim, reporter, jumps);
        updates = new Updates(sim, connection, keyboard, reporter);
        spawner = new Spawner(sim, connection, updates);
        players = new Players(sim, connection, keyboard, jumps);
        host = new HostActions(sim, updates);
    }

    public Outcome apply(MotionEvent event) {
        sim.tally().count(Counter.EVENTS);
        Outcome outcome = count(route(event));
        if (outcome == Outcome.PARKED) {
            sim.tally().count(Counter.PARKED);
        }
        while (!released.isEmpty()) {
            if (count(route(released.remove())) != Outcome.PARKED) {
                sim.tally().count(Counter.RELEASED);
            }
        }
        return outcome;
    }

    /** What a client does after each tick: its players report and regain control, and old events are dropped. */
    public void afterTick() {
        List<Body> byKeys = sim.roster().movedByKeys();
        for (int i = 0; i < byKeys.size(); i++) {
            keyboard.afterTick(byKeys.get(i));
        }
        connection.parking.expire(sim.now());
        if (connection.provisional.size() > sim.roster().size()) {
            // Some have been dropped out of view, which no event tells of.
            connection.provisional.removeIf(id -> sim.roster().find(id) == null);
        }
    }

    private Outcome count(Outcome outcome) {
        switch (outcome) {
            case STALE -> sim.tally().count(Counter.STALE);
            case IGNORED -> sim.tally().count(Counter.IGNORED);
            case REFUSED, NO_ROOM -> sim.tally().count(Counter.REFUSED);
            default -> {}
        }
        return outcome;
    }

    private Outcome route(MotionEvent event) {
        if (event instanceof Spawn spawn) {
            return releaseAfter(spawner.spawn(spawn), spawn.id());
        } else if (event instanceof Attach attach) {
            return routeAttach(attach);
        } else if (event instanceof LocalPlayer) {
            return players.nameLocalPlayer(event.id());
        } else if (event instanceof PortalEntry entry) {
            return updates.portalEntry(entry);
        } else if (applyToWorld(event)) {
            return Outcome.APPLIED;
        }
        Body body = sim.roster().find(event.id());
        if (body == null) {
            return routeUnknown(event);
        }
        Outcome gated = checkInstance(body, event);
        return gated == Outcome.APPLIED ? routeUpdate(body, event) : gated;
    }

    private boolean applyToWorld(MotionEvent event) {
        if (event instanceof Observe) {
            connection.observing = true;
        } else if (event instanceof Viewer) {
            sim.setViewer(event.id());
        } else if (event instanceof Sleep sleep) {
            sim.setAsleep(sleep.landblock(), sleep.asleep());
        } else if (event instanceof Clear) {
            sim.lifeCycle().removeAll();
            connection.clear();
        } else {
            return false;
        }
        return true;
    }

    private Outcome routeUnknown(MotionEvent event) {
        if (event.id() == 0 || comesFromHost(event)) {
            return Outcome.IGNORED;
        } else if (event instanceof PositionUpdate update
                && connection.observing
                && !connection.deleted.contains(event.id())) {
            return releaseAfter(spawner.makeUp(update), event.id());
        }
        return connection.parking.park(event.id(), event, sim.now());
    }

    /** Only a server's messages can overtake a creation. Anything else would be stale by the time that it was released. */
    private static boolean comesFromHost(MotionEvent event) {
        return event instanceof Place
                || event instanceof Launch
                || event instanceof Perform
                || event instanceof Control
                || event instanceof Key
                || event instanceof Input
                || event instanceof Jump
                || event instanceof PositionReport
                || (event instanceof Remove && !event.stamps().has(Stamp.INSTANCE));
    }

    /** The instance stamp of an attachment is the holder's. */
    private Outcome routeAttach(Attach attach) {
        Body holder = sim.roster().find(attach.parent());
        Body child = sim.roster().find(attach.id());
        Outcome gated = holder == null
                ? connection.parking.park(attach.parent(), attach, sim.now())
                : checkInstance(holder, attach);
        if (holder == null || gated != Outcome.APPLIED) {
            return gated;
        }
        return child == null
                ? connection.parking.park(attach.id(), attach, sim.now())
                : updates.attach(child, holder, attach);
    }

    private Outcome checkInstance(Body body, MotionEvent event) {
        if (body.stamps().isOlder(event.stamps(), Stamp.INSTANCE)) {
            return Outcome.STALE;
        } else if (body.stamps().isNewer(event.stamps(), Stamp.INSTANCE)) {
            return comesFromHost(event) ? Outcome.IGNORED : connection.parking.park(body.id(), event, sim.now());
        }
        body.stamps().store(event.stamps(), Stamp.INSTANCE);
        return Outcome.APPLIED;
    }

    private Outcome releaseAfter(Outcome outcome, int id) {
        if (outcome == Outcome.APPLIED || outcome == Outcome.NO_ROOM) {
            released.addAll(connection.parking.release(id));
        }
        return outcome;
    }

    private Outcome routeUpdate(Body body, MotionEvent event) {
        if (event instanceof PositionUpdate update) {
            return updates.position(body, update);
        } else if (event instanceof MovementUpdate update) {
            return updates.movement(body, update);
        } else if (event instanceof VectorUpdate update) {
            return updates.vectors(body, update);
        } else if (event instanceof StateUpdate update) {
            return updates.state(body, update);
        } else if (event instanceof Pickup pickup) {
            return updates.pickup(body, pickup);
        } else if (event instanceof Remove) {
            return remove(body, event);
        }
        return routePlayer(body, event);
    }

    private Outcome routePlayer(Body body, MotionEvent event) {
        if (event instanceof Key key) {
            return players.key(body, key);
        } else if (event instanceof Input input) {
            return players.input(body, input);
        } else if (event instanceof Jump jump) {
            return players.jump(body, jump);
        } else if (event instanceof PositionReport report) {
            return players.follow(body, report, report.position(), report.grounded());
        } else if (event instanceof Skills skills) {
            return players.skills(body, skills);
        }
        return routeHost(body, event);
    }

    private Outcome routeHost(Body body, MotionEvent event) {
        if (event instanceof Place place) {
            return host.place(body, place);
        } else if (event instanceof Launch launch) {
            return host.launch(body, launch);
        } else if (event instanceof Perform perform) {
            return host.perform(body, perform);
        } else if (event instanceof Control control) {
            return host.control(body, control.controller());
        } else if (event instanceof Stick stick) {
            sim.chain().stick(body, stick.target());
        } else if (event instanceof Unstick) {
            sim.chain().unstick(body);
        } else if (event instanceof Constrain leash) {
            sim.chain().constrain(body, leash.anchor(), leash.start(), leash.max());
        } else if (event instanceof Unconstrain) {
            sim.chain().unconstrain(body);
        } else {
            throw new IllegalArgumentException("nothing handles " + event);
        }
        return Outcome.APPLIED;
    }

    private Outcome remove(Body body, MotionEvent event) {
        if (body.id() == connection.localPlayer && event.stamps().has(Stamp.INSTANCE)) {
            return Outcome.IGNORED;
        }
        sim.lifeCycle().remove(body, RemovalReason.DELETED);
        connection.noteDeletion(body.id());
        return Outcome.APPLIED;
    }
}

package ac.motion.api.internal.route;

import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Constrain;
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
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Resume;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Unconstrain;
import ac.motion.api.event.Unstick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.managers.Contributors;

/** Hands an event for an entity that exists to the class that applies its kind. */
public final class EntityEvents {
    private final PositionUpdates positions;
    private final MovementUpdates movements;
    private final StateUpdates states;
    private final Players players;
    private final HostActions host;
    private final Launches launches;
    private final Drops drops;
    private final Resumptions resumptions;
    private final Contributors contributors;

    public EntityEvents(
            PositionUpdates positions,
            MovementUpdates movements,
            StateUpdates states,
            Players players,
            HostActions host,
            Launches launches,
            Drops drops,
            Resumptions resumptions,
            Contributors contributors) {
        this.resumptions = resumptions;
        this.positions = positions;
        this.movements = movements;
        this.states = states;
        this.players = players;
        this.host = host;
        this.launches = launches;
        this.drops = drops;
        this.contributors = contributors;
    }

    Outcome apply(Body body, MotionEvent event) {
        Outcome outcome = applyFromServer(body, event);
        boolean isReport = event instanceof Input || event instanceof Jump || event instanceof PositionReport;
        if (!isReport && outcome != Outcome.STALE && outcome != Outcome.REFUSED) {
            players.hostChanged(body, event);
        }
        return outcome;
    }

    private Outcome applyFromServer(Body body, MotionEvent event) {
        if (event instanceof PositionUpdate update) {
            return positions.apply(body, update);
        } else if (event instanceof MovementUpdate update) {
            return movements.movement(body, update);
        } else if (event instanceof VectorUpdate update) {
            return movements.vectors(body, update);
        } else if (event instanceof StateUpdate update) {
            return states.state(body, update);
        } else if (event instanceof Pickup pickup) {
            return states.pickup(body, pickup);
        }
        return applyFromPlayer(body, event);
    }

    Outcome attach(Body thing, Body holder, Attach attach) {
        return states.attach(thing, holder, attach);
    }

    private Outcome applyFromPlayer(Body body, MotionEvent event) {
        if (event instanceof Key key) {
            return players.key(body, key);
        } else if (event instanceof Input input) {
            return players.input(body, input);
        } else if (event instanceof Jump jump) {
            return players.jump(body, jump);
        } else if (event instanceof PositionReport report) {
            return players.position(body, report);
        } else if (event instanceof Skills skills) {
            return players.skills(body, skills);
        }
        return applyFromHost(body, event);
    }

    private Outcome applyFromHost(Body body, MotionEvent event) {
        if (event instanceof Place place) {
            return host.place(body, place);
        } else if (event instanceof Launch launch) {
            return launches.launch(body, launch);
        } else if (event instanceof DropItem drop) {
            return drops.drop(body, drop);
        } else if (event instanceof Perform perform) {
            return host.perform(body, perform);
        } else if (event instanceof Control control) {
            return host.control(body, control.controller());
        } else if (event instanceof Resume resume) {
            return resumptions.apply(body, resume);
        } else if (event instanceof ForcePosition) {
            body.stamps().increment(Stamp.FORCE_POSITION);
        } else if (event instanceof Stick stick) {
            contributors.stick(body, stick.target());
        } else if (event instanceof Unstick) {
            contributors.unstick(body);
        } else if (event instanceof Constrain leash) {
            contributors.constrain(body, leash.anchor(), leash.start(), leash.max());
        } else if (event instanceof Unconstrain) {
            contributors.unconstrain(body);
        } else {
            throw new IllegalArgumentException("nothing handles " + event);
        }
        return Outcome.APPLIED;
    }
}

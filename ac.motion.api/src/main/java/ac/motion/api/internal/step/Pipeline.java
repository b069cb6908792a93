package ac.motion.api.internal.step;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.managers.ContributorChain;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.GroundEdges;
import ac.motion.api.internal.managers.ManagersTurn;
import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.physics.Move;
import ac.motion.api.internal.physics.StateLocomotion;
import ac.motion.api.internal.physics.Sweeps;
import ac.motion.api.internal.physics.Wedging;
import ac.motion.api.space.Frame;

/** One substep of one body. Every entity goes through the same six steps. */
public final class Pipeline {
    private final AttributeChanges attributes;
    private final GroundEdges groundEdges;
    private final StateLocomotion locomotion;
    private final ContributorChain chain;
    private final Contributors contributors;
    private final Sweeps sweeps;
    private final Interception interception;
    private final Relocation relocation;
    private final ManagersTurn managersTurn;
    private final Wedging wedging = new Wedging();
    private final Frame offsetScratch = new Frame();
    private final Move moveScratch = new Move();

    public Pipeline(
            AttributeChanges attributes,
            GroundEdges groundEdges,
            StateLocomotion locomotion,
            ContributorChain chain,
            Contributors contributors,
            Sweeps sweeps,
            Interception interception,
            Relocation relocation,
            ManagersTurn managersTurn) {
        this.attributes = attributes;
        this.groundEdges = groundEdges;
        this.locomotion = locomotion;
        this.chain = chain;
        this.contributors = contributors;
        this.sweeps = sweeps;
        this.interception = interception;
        this.relocation = relocation;
        this.managersTurn = managersTurn;
    }

    /** Moves a body for {@code dt} seconds, up to the time {@code end}. Retail: {@code UpdateObjectInternal}. */
    void substep(Body body, float dt, double end) {
        Frame offset = offsetScratch;
        Move move = moveScratch;
        animate(body, offset, dt); // 1
        adjust(body, offset, dt); // 2
        move.wanted().set(body.position()).combine(offset); // 3
        integrate(body, move.wanted(), dt); // 4
        boolean moved = sweep(body, move, dt, end); // 5
        commit(body, move, moved, dt, end); // 6
    }

    /** Gives the substep's move and turn in the body's own axes. */
    private void animate(Body body, Frame offset, float dt) {
        attributes.continueHooks(body, dt);
        Flight.beginSubstep(body);
        groundEdges.takeOffIfLaunched(body);
        offset.setIdentity();
        if (body.is(PhysicsState.HIDDEN)) {
            StateLocomotion.stop(body);
            return;
        }
        body.interpreter().requests().advance(dt, offset);
        offset.scaleOrigin(body.motion().onWalkable() ? body.scale() : 0);
        locomotion.addTo(body, offset, dt);
    }

    /** Lets Interp, Sticky and Constraint change the offset. A sticker replaces all of the body's own locomotion. */
    private void adjust(Body body, Frame offset, float dt) {
        chain.adjust(body, offset, dt);
        if (body.propulsion().isNone()) {
            return;
        }
        if (contributors.isStuck(body)) {
            StateLocomotion.stop(body);
        } else {
            locomotion.takeFrom(body, offset, contributors.slack(body), dt);
        }
    }

    /** Adds velocity, gravity and omega. The animation's hooks then take effect, in time for the sweep. */
    private void integrate(Body body, Frame wanted, float dt) {
        if (!body.is(PhysicsState.HIDDEN)) {
            locomotion.integrate(body, wanted, dt);
            Flight.integrate(body, wanted, dt);
        }
        body.interpreter().requests().runHooks();
    }

    private boolean sweep(Body body, Move move, float dt, double end) {
        Body target = body.is(PhysicsState.MISSILE) ? interception.shorten(body, move.wanted(), dt, end) : null;
        boolean moved = sweeps.sweep(body, move, body.motion().support(), dt);
        if (moved && target != null) {
            interception.strike(move, target);
        }
        return wedging.standIfWedged(body, move, dt) || moved;
    }

    private void commit(Body body, Move move, boolean moved, float dt, double end) {
        if (moved) {
            relocation.commit(body, move, end);
        }
        managersTurn.take(body, dt, end);
    }
}

package ac.motion.api.internal.route;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.Resume;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.NewOrders;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.space.Position;
import ac.motion.api.state.SavedValues;

/** Makes the events that carry a body's exact place and its work under way through a save, and applies them. */
public final class Resumptions {
    private static final String ANIMATION = "animation";
    private static final String ON_GROUND = "onGround";

    private final Relocation relocation;
    private final Orders orders;
    private final NewOrders newOrders;
    private final Contributors contributors;
    private final Clock clock;

    public Resumptions(
            Relocation relocation, Orders orders, NewOrders newOrders, Contributors contributors, Clock clock) {
        this.relocation = relocation;
        this.orders = orders;
        this.newOrders = newOrders;
        this.contributors = contributors;
        this.clock = clock;
    }

    public Resume placeOf(Body body) {
        body.catchUp();
        SavedValues values = SavedValues.saving();
        body.interpreter().exchange(values);
        if (body.isPlaced()) {
            values.exchange(ON_GROUND, body.motion().inContact());
            exchangePlaced(body, values);
        }
        return Resume.of(body.id(), body.isPlaced() ? Position.copyOf(body.position()) : null, null, values.toMap());
    }

    /** The body's order or stick, if it has one, and its place in its animation. */
    public Resume workOf(Body body) {
        SavedValues values = SavedValues.saving();
        Movement order = body.order();
        if (order != null) {
            newOrders.save(body, values);
        } else if (body.stuckTo() != 0) {
            order = Movement.of(InterpretedState.READY).toBuilder()
                    .target(body.stuckTo())
                    .build();
        }
        body.interpreter().requests().save(values.section(ANIMATION));
        return Resume.of(body.id(), null, order, values.toMap());
    }

    Outcome apply(Body body, Resume resume) {
        SavedValues values = SavedValues.loading(resume.savedValues());
        Position position = resume.position();
        Movement movement = resume.movement();
        body.interpreter().exchange(values);
        if (position != null) {
            relocation.placeExactly(body, position, values.exchange(ON_GROUND, true));
            if (body.reckoning() != null) {
                body.restartReckoning(clock.now());
            }
            exchangePlaced(body, values);
        }
        body.interpreter().requests().resume(values.section(ANIMATION));
        if (movement == null || movement.kind() == Movement.Kind.OTHER) {
            return Outcome.APPLIED;
        }
        orders.cancel(body, MotionResult.INTERRUPTED);
        contributors.unstick(body);
        if (movement.kind() != Movement.Kind.STATE) {
            return newOrders.resume(body, movement, values) ? Outcome.APPLIED : Outcome.IGNORED;
        } else if (movement.target() != 0) {
            contributors.stick(body, movement.target());
        }
        return Outcome.APPLIED;
    }

    private void exchangePlaced(Body body, SavedValues values) {
        body.location().exchange(values);
        body.motion().exchange(values);
        body.attributes().exchange(values);
        if (body.watchIfAny() != null || !values.section("watchers").isEmpty()) {
            body.watch().exchangePoll(values.section("watchers"), clock.now());
        }
    }
}

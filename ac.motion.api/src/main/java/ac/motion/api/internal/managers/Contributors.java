package ac.motion.api.internal.managers;

import ac.motion.api.event.PositionUpdate;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Interpolator;
import ac.motion.api.spi.Leash;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.Sticker;
import ac.motion.api.spi.TargetReport;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The requests and questions for a body's {@link Interpolator}, {@link Sticker} and {@link Leash}, where it has them. */
public final class Contributors {
    private final ContributorChain chain;
    private final Roster roster;
    private final Clock clock;

    public Contributors(ContributorChain chain, Roster roster, Clock clock) {
        this.chain = chain;
        this.roster = roster;
        this.clock = clock;
    }

    /** Returns false if nothing interpolates. */
    public boolean interpolateTo(Body body, Position position) {
        body.activate(clock.now());
        return begin(body, Interpolator.class, position, (to, view, at) -> to.interpolateTo(view, at, view.hasOrder()));
    }

    public void airborneAt(Body body, PositionUpdate update) {
        begin(body, Interpolator.class, update, (to, view, at) -> {
            Vector3fc velocity = at.velocity();
            to.airborneAt(view, at.position(), velocity == null ? null : new Vector3f(velocity));
        });
    }

    public void movementChanged(Body body) {
        request(body, Interpolator.class, body, (to, view, unused) -> to.movementChanged(view));
    }

    public void stopInterpolating(Body body) {
        request(body, Interpolator.class, body, (to, view, unused) -> to.stopInterpolating());
    }

    public boolean isInterpolating(Body body) {
        return ask(body, Interpolator.class, Interpolator::isInterpolating);
    }

    /** Sticks to an entity, or to its holder. Nothing happens if there is no such entity. */
    public void stick(Body body, int target) {
        Body other = roster.find(target);
        if (other != null && other.root().isPlaced() && !other.root().equals(body)) {
            body.activate(clock.now());
            begin(body, Sticker.class, other.root(), (to, view, root) -> to.stickTo(view, root.id(), root.radius()));
        }
    }

    void arriveAt(Body body, int target, float radius) {
        body.activate(clock.now());
        begin(body, Sticker.class, body, (to, view, unused) -> to.arriveAt(view, target, radius));
    }

    public void unstick(Body body) {
        request(body, Sticker.class, body, (to, view, unused) -> to.unstick(view));
    }

    void targetReported(Body body, TargetReport report) {
        request(body, Sticker.class, report, Sticker::targetReported);
    }

    public boolean isStuck(Body body) {
        return ask(body, Sticker.class, Sticker::isStuck);
    }

    public void constrain(Body body, Position anchor, float start, float max) {
        body.activate(clock.now());
        begin(body, Leash.class, anchor, (to, view, at) -> to.constrainTo(view, at, start, max));
    }

    /** Renews the leash that comes with every server position: 10 to 50 m outdoors, and 5 to 20 m indoors. */
    public void renewLeash(Body body, PositionView anchor) {
        body.activate(clock.now());
        if (CellId.isInterior(body.position().cell())) {
            begin(body, Leash.class, anchor, (to, view, at) -> to.constrainTo(view, at, 5, 20));
        } else {
            begin(body, Leash.class, anchor, (to, view, at) -> to.constrainTo(view, at, 10, 50));
        }
        if (body.rules().leashGrace() > 0) {
            request(body, Leash.class, body.rules(), (to, view, rules) -> to.grantGrace(rules.leashGrace()));
        }
    }

    public void unconstrain(Body body) {
        request(body, Leash.class, body, (to, view, unused) -> to.unconstrain());
    }

    public boolean isFullyConstrained(Body body) {
        return ask(body, Leash.class, Leash::isFullyConstrained);
    }

    /** The share of a step that the leash lets through, from 0 to 1. */
    public float slack(Body body) {
        int index = body.adjusters().indexOf(Leash.class);
        if (!(body.adjusters().get(index) instanceof Leash leash)) {
            return 1;
        }
        return chain.guard(index).measure(leash, of -> Require.within("its answer", of.slack(), 0, 1), 1);
    }

    /** Makes a request that gives a role something to do, and so needs an adjuster even if that is made on demand. */
    private <R extends OffsetAdjuster, A> boolean begin(
            Body body, Class<R> role, A argument, Guard.Call<R, AdjustContext, A> request) {
        int index = body.adjusters().indexOf(role);
        if (index >= 0) {
            chain.demand(body, index);
        }
        return request(body, role, argument, request);
    }

    /** Returns false if no adjuster has the role, or the one that has it failed. */
    private <R extends OffsetAdjuster, A> boolean request(
            Body body, Class<R> role, A argument, Guard.Call<R, AdjustContext, A> request) {
        int index = body.adjusters().indexOf(role);
        OffsetAdjuster adjuster = body.adjusters().get(index);
        if (!role.isInstance(adjuster)) {
            return false;
        }
        body.wake();
        body.adjusters().setIdle(index, false);
        return chain.guard(index).run(role.cast(adjuster), body.adjustContext(), argument, request);
    }

    private <R extends OffsetAdjuster> boolean ask(Body body, Class<R> role, Predicate<R> question) {
        int index = body.adjusters().indexOf(role);
        OffsetAdjuster adjuster = body.adjusters().get(index);
        return role.isInstance(adjuster)
                && chain.guard(index).test(role.cast(adjuster), question, 0, (to, asked, unused) -> asked.test(to));
    }
}

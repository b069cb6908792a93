package ac.motion.api.internal.sim;

import ac.motion.api.body.Controller;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.internal.check.Require;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Interpolator;
import ac.motion.api.spi.Leash;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.Sticker;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.state.StateHash;
import java.util.Objects;

/** Runs a body's offset through the contributors, and hands them the pipeline's requests. Retail: {@code PositionManager}. */
public final class Chain {
    /** No honest step is this long, in metres: it is more than the world is wide. */
    private static final float LONGEST_STEP = 50_000;

    private final Simulation sim;
    private final Frame before = new Frame();
    private final int count;
    private boolean ending;

    Chain(Simulation sim, int count) {
        this.sim = sim;
        this.count = count;
    }

    OffsetAdjuster[] create() {
        return sim.plugins.contributors().stream()
                .map(contributor -> {
                    try {
                        return Objects.requireNonNull(contributor.instance().create(), "it made no adjuster");
                    } catch (RuntimeException e) {
                        sim.warnings.pluginFailed(contributor.id(), e);
                        return new Absent();
                    }
                })
                .toArray(OffsetAdjuster[]::new);
    }

    void adjust(Body body, Frame offset, float dt) {
        OffsetAdjuster[] adjusters = body.adjusters;
        for (int i = 0; i < count; i++) {
            if (isIdle(body, i)) {
                continue;
            }
            before.setFrame(offset);
            try {
                adjusters[i].adjust(body.access, offset, dt);
                if (!isSound(offset)) {
                    offset.setFrame(before);
                    sim.warnings.pluginWroteNonsense(idOf(i));
                }
            } catch (RuntimeException e) {
                offset.setFrame(before);
                sim.warnings.pluginFailed(idOf(i), e);
            }
        }
    }

    void endSubstep(Body body, float dt) {
        OffsetAdjuster[] adjusters = body.adjusters;
        ending = true;
        for (int i = 0; i < count; i++) {
            if (isIdle(body, i)) {
                continue;
            }
            try {
                adjusters[i].endSubstep(body.access, dt);
                if (i < Integer.SIZE && adjusters[i].isIdle()) {
                    body.idleAdjusters |= 1 << i;
                }
            } catch (RuntimeException e) {
                sim.warnings.pluginFailed(idOf(i), e);
            }
        }
        ending = false;
    }

    void requireEndOfSubstep() {
        if (!ending) {
            throw new IllegalStateException("blipTo may only be called from endSubstep");
        }
    }

    /** Returns false if nothing interpolates. */
    public boolean interpolateTo(Body body, PositionView position) {
        body.activate(sim.now);
        return request(
                body,
                Interpolator.class,
                position,
                (to, access, at) -> to.interpolateTo(access, at, access.hasOrder()));
    }

    public void airborneAt(Body body, PositionUpdate update) {
        request(
                body,
                Interpolator.class,
                update,
                (to, access, at) -> to.airborneAt(access, at.position(), at.velocity()));
    }

    public void movementChanged(Body body) {
        request(body, Interpolator.class, body, (to, access, unused) -> to.movementChanged(access));
    }

    public void stopInterpolating(Body body) {
        request(body, Interpolator.class, body, (to, access, unused) -> to.stopInterpolating());
    }

    boolean isInterpolating(Body body) {
        return ask(body, Interpolator.class, to -> to.isInterpolating() ? 1 : 0, 0) != 0;
    }

    /** Sticks to an entity, or to its holder. Nothing happens if there is no such entity. */
    public void stick(Body body, int target) {
        Body other = sim.roster.find(target);
        if (other != null && other.root().isPlaced() && !other.root().equals(body)) {
            stick(body, other.root().id(), other.root().entity.radius());
        }
    }

    void stick(Body body, int target, float radius) {
        body.activate(sim.now);
        request(body, Sticker.class, body, (to, access, unused) -> to.stickTo(access, target, radius));
    }

    public void unstick(Body body) {
        request(body, Sticker.class, body, (to, access, unused) -> to.unstick(access));
    }

    void targetReported(Body body, TargetReport report) {
        request(body, Sticker.class, report, Sticker::targetReported);
    }

    boolean isStuck(Body body) {
        return ask(body, Sticker.class, to -> to.isStuck() ? 1 : 0, 0) != 0;
    }

    public void constrain(Body body, PositionView anchor, float start, float max) {
        body.activate(sim.now);
        request(body, Leash.class, anchor, (to, access, at) -> to.constrainTo(access, at, start, max));
    }

    /** Renews the leash that comes with every server position: 10 to 50 m outdoors, and 5 to 20 m indoors. */
    public void renewLeash(Body body, PositionView anchor) {
        body.activate(sim.now);
        request(
                body,
                Leash.class,
                anchor,
                CellId.isInterior(body.pose.cell())
                        ? (to, access, at) -> to.constrainTo(access, at, 5, 20)
                        : (to, access, at) -> to.constrainTo(access, at, 10, 50));
        if (body.controller == Controller.SERVER && sim.profile.leashGrace() > 0) {
            request(body, Leash.class, sim.profile, (to, access, profile) -> to.grantGrace(profile.leashGrace()));
        }
    }

    public void unconstrain(Body body) {
        request(body, Leash.class, body, (to, access, unused) -> to.unconstrain());
    }

    public boolean isFullyConstrained(Body body) {
        return ask(body, Leash.class, to -> to.isFullyConstrained() ? 1 : 0, 0) != 0;
    }

    float slack(Body body) {
        return ask(body, Leash.class, Leash::slack, 1);
    }

    private <R, A> boolean request(Body body, Class<R> role, A argument, Request<R, A> request) {
        int index = indexOf(body, role);
        try {
            if (index >= 0) {
                body.idleAdjusters &= ~(1 << index);
                request.make(role.cast(body.adjusters[index]), body.access, argument);
            }
            return index >= 0;
        } catch (RuntimeException e) {
            sim.warnings.pluginFailed(idOf(index), e);
            return false;
        }
    }

    /** Asks for a share from 0 to 1. */
    private <R> float ask(Body body, Class<R> role, Question<R> question, float otherwise) {
        int index = indexOf(body, role);
        try {
            return index < 0
                    ? otherwise
                    : Require.within("its answer", question.ask(role.cast(body.adjusters[index])), 0, 1);
        } catch (RuntimeException e) {
            sim.warnings.pluginFailed(idOf(index), e);
            return otherwise;
        }
    }

    private static boolean isIdle(Body body, int index) {
        return index < Integer.SIZE && (body.idleAdjusters & (1 << index)) != 0;
    }

    private static int indexOf(Body body, Class<?> role) {
        for (int i = 0; i < body.adjusters.length; i++) {
            if (role.isInstance(body.adjusters[i])) {
                return i;
            }
        }
        return -1;
    }

    private String idOf(int index) {
        return sim.plugins.contributors().get(index).id();
    }

    private static boolean isSound(Frame offset) {
        return Math.abs(offset.x()) + Math.abs(offset.y()) + Math.abs(offset.z()) < LONGEST_STEP;
    }

    private interface Request<R, A> {
        void make(R adjuster, PluginAccess access, A argument);
    }

    private interface Question<R> {
        float ask(R adjuster);
    }

    /** Takes the place of an adjuster that could not be made. */
    private static final class Absent implements OffsetAdjuster {
        @Override
        public void adjust(AdjustContext body, Frame offset, float dt) {}

        @Override
        public OffsetAdjuster copy() {
            return this;
        }

        @Override
        public void hash(StateHash hash) {}
    }
}

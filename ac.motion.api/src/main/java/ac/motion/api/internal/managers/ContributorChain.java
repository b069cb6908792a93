package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Adjusters;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.physics.StateLocomotion;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.state.StateHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Step 2 of the pipeline: runs a body's offset through its adjusters. Retail: {@code PositionManager}. */
public final class ContributorChain {
    /** No honest step is this long, in metres: it is more than the world is wide. */
    private static final float LONGEST_STEP = 50_000;

    /** The longest step that a body's own motion may take, in metres. It leaves the adjusters room to add to it. */
    private static final float LONGEST_OWN_STEP = 5_000;

    private final List<Opened<PerEntity<OffsetAdjuster>>> contributors;

    /** For each contributor whose adjusters are made on demand, one that belongs to no body and shows their roles. */
    private final @Nullable OffsetAdjuster[] specimens;

    private final BlipPermit blipPermit;
    private final Warnings warnings;
    private final Frame before = new Frame();

    public ContributorChain(
            List<Opened<PerEntity<OffsetAdjuster>>> contributors, BlipPermit blipPermit, Warnings warnings) {
        this.warnings = warnings;
        this.contributors = contributors;
        this.blipPermit = blipPermit;
        specimens = new OffsetAdjuster[contributors.size()];
        for (int i = 0; i < specimens.length; i++) {
            specimens[i] = contributors.get(i).instance().isOnDemand() ? make(i) : null;
        }
    }

    /** Gives a new body an adjuster of each contributor, but for those that are made on demand. */
    public void equip(Body body) {
        for (int i = 0; i < specimens.length; i++) {
            OffsetAdjuster specimen = specimens[i];
            body.adjusters().noteRoles(i, specimen != null ? specimen : demand(body, i));
        }
    }

    /** What a faulty adjuster did to the offset is taken back. */
    public void adjust(Body body, Frame offset, float dt) {
        if (!isWithin(offset, LONGEST_OWN_STEP)) {
            dropOwnStep(body, offset);
        }
        Adjusters adjusters = body.adjusters();
        for (int i = 0; i < adjusters.count(); i++) {
            OffsetAdjuster adjuster = adjusters.busy(i);
            if (adjuster == null) {
                continue;
            }
            before.setFrame(offset);
            if (!guard(i).step(adjuster, body.adjustContext(), offset, dt, OffsetAdjuster::adjust)) {
                offset.setFrame(before);
            } else if (!isWithin(offset, LONGEST_STEP)) {
                offset.setFrame(before);
                guard(i).rejectOutput();
            }
        }
    }

    /** Gives the adjusters their turn after a substep that ended at a time. Only then may they ask for a blip. */
    public void endSubstep(Body body, float dt, double end) {
        Adjusters adjusters = body.adjusters();
        for (int i = 0; i < adjusters.count(); i++) {
            OffsetAdjuster adjuster = adjusters.busy(i);
            if (adjuster != null) {
                blipPermit.grant(body, end);
                boolean idle = guard(i).test(adjuster, body.adjustContext(), dt, ContributorChain::endsIdle);
                blipPermit.withdraw();
                adjusters.setIdle(i, idle);
            }
        }
    }

    /** Returns what brings back all that the contributors have learnt across entities. */
    public Runnable save() {
        Object[] saved = new Object[contributors.size()];
        for (int i = 0; i < saved.length; i++) {
            guard(i).run(contributors.get(i).instance(), i, (maker, index) -> saved[index] = maker.save());
        }
        return () -> {
            for (int i = 0; i < saved.length; i++) {
                if (saved[i] != null) {
                    guard(i).run(contributors.get(i).instance(), saved[i], PerEntity::restore);
                }
            }
        };
    }

    public void hash(StateHash hash) {
        for (int i = 0; i < contributors.size(); i++) {
            guard(i).run(contributors.get(i).instance(), hash, PerEntity::hash);
        }
    }

    /** The guard of the contributor at an index of a body's adjusters. */
    Guard guard(int index) {
        return contributors.get(index).guard();
    }

    /** A body's adjuster at an index, which is made now if it is absent. */
    OffsetAdjuster demand(Body body, int index) {
        OffsetAdjuster adjuster = body.adjusters().get(index);
        if (adjuster == null) {
            adjuster = make(index);
            body.adjusters().put(index, adjuster);
        }
        return adjuster;
    }

    private OffsetAdjuster make(int index) {
        OffsetAdjuster made = guard(index).create(contributors.get(index).instance()::create);
        return made == null ? new NoAdjuster() : made;
    }

    private static boolean endsIdle(OffsetAdjuster adjuster, AdjustContext body, double dt) {
        adjuster.endSubstep(body, (float) dt);
        return adjuster.isIdle();
    }

    private void dropOwnStep(Body body, Frame offset) {
        offset.setOrigin(0, 0, 0);
        StateLocomotion.stop(body);
        warnings.warnOnce(
                "too fast",
                "The entity " + CellId.format(body.id()) + " is held still, because at scale " + body.scale()
                        + " and speed " + body.entity().forwardSpeed() + " it would go over 5 km in one step.");
    }

    private static boolean isWithin(Frame offset, float metres) {
        return Math.abs(offset.x()) + Math.abs(offset.y()) + Math.abs(offset.z()) < metres;
    }

    /** Takes the place of an adjuster that could not be made. */
    private static final class NoAdjuster implements OffsetAdjuster {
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

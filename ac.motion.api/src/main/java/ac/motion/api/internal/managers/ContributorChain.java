package ac.motion.api.internal.managers;

import ac.motion.api.internal.body.Adjusters;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.state.StateHash;
import java.util.List;

/** Step 2 of the pipeline: runs a body's offset through its adjusters. Retail: {@code PositionManager}. */
public final class ContributorChain {
    /** No honest step is this long, in metres: it is more than the world is wide. */
    private static final float LONGEST_STEP = 50_000;

    private final List<Opened<PerEntity<OffsetAdjuster>>> contributors;
    private final BlipPermit blipPermit;
    private final Frame before = new Frame();

    public ContributorChain(List<Opened<PerEntity<OffsetAdjuster>>> contributors, BlipPermit blipPermit) {
        this.contributors = contributors;
        this.blipPermit = blipPermit;
    }

    /** Gives a new body an adjuster of each contributor. */
    public void equip(Body body) {
        OffsetAdjuster[] adjusters = new OffsetAdjuster[contributors.size()];
        for (int i = 0; i < adjusters.length; i++) {
            OffsetAdjuster made = guard(i).create(contributors.get(i).instance()::create);
            adjusters[i] = made == null ? new NoAdjuster() : made;
        }
        body.adjusters().install(adjusters);
    }

    /** What a faulty adjuster did to the offset is taken back. */
    public void adjust(Body body, Frame offset, float dt) {
        Adjusters adjusters = body.adjusters();
        for (int i = 0; i < adjusters.count(); i++) {
            if (adjusters.isIdle(i)) {
                continue;
            }
            before.setFrame(offset);
            if (!guard(i).step(adjusters.get(i), body.adjustContext(), offset, dt, OffsetAdjuster::adjust)) {
                offset.setFrame(before);
            } else if (!isSound(offset)) {
                offset.setFrame(before);
                guard(i).rejectOutput();
            }
        }
    }

    /** Gives the adjusters their turn after a substep that ended at a time. Only then may they ask for a blip. */
    public void endSubstep(Body body, float dt, double end) {
        Adjusters adjusters = body.adjusters();
        for (int i = 0; i < adjusters.count(); i++) {
            if (!adjusters.isIdle(i)) {
                blipPermit.grant(body, end);
                boolean idle = guard(i).test(adjusters.get(i), body.adjustContext(), dt, ContributorChain::endsIdle);
                blipPermit.withdraw();
                adjusters.setIdle(i, idle);
            }
        }
    }

    /** The guard of the contributor at an index of a body's adjusters. */
    Guard guard(int index) {
        return contributors.get(index).guard();
    }

    private static boolean endsIdle(OffsetAdjuster adjuster, AdjustContext body, double dt) {
        adjuster.endSubstep(body, (float) dt);
        return adjuster.isIdle();
    }

    private static boolean isSound(Frame offset) {
        return Math.abs(offset.x()) + Math.abs(offset.y()) + Math.abs(offset.z()) < LONGEST_STEP;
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

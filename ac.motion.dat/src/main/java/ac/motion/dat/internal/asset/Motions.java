package ac.motion.dat.internal.asset;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import ac.motion.dat.internal.record.AnimationRecord;
import ac.motion.dat.internal.record.Floats;
import ac.motion.dat.internal.record.MotionTableRecord;
import ac.motion.dat.internal.record.StoredHook;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes motion tables and animations of their records. */
final class Motions {
    private Motions() {}

    static MotionTable table(
            int id, MotionTableRecord stored, IntFunction<@Nullable Animation> animations, Pieces pieces) {
        MotionTable.Builder table = MotionTable.builder(id, MotionCommand.of(stored.defaultStyle()));
        stored.styleDefaults()
                .forEach((style, substate) ->
                        table.defaultSubstate(MotionCommand.of(style), MotionCommand.of(substate)));
        pieces.addEach("cycle", stored.cycles(), (key, motion) -> table.cycle(key, data(motion, animations)));
        pieces.addEach("modifier", stored.modifiers(), (key, motion) -> table.modifier(key, data(motion, animations)));
        stored.links()
                .forEach((key, group) -> pieces.addEach(
                        "the link from " + CellId.format(key) + " to",
                        group,
                        (to, motion) -> table.link(key, MotionCommand.of(to), data(motion, animations))));
        return table.build();
    }

    static Animation animation(int id, AnimationRecord stored, Supplier<float[]> partFrames, Pieces pieces) {
        Animation.Builder animation =
                Animation.builder(id, stored.frameCount()).partFrames(stored.partCount(), partFrames);
        for (int frame = 0; frame < stored.frameCount(); frame++) {
            int at = frame;
            if (!stored.rootMotion().isEmpty()) {
                pieces.add(
                        () -> "root motion step " + at,
                        () -> animation.rootMotion(
                                at, stored.rootMotion().get(at).toFrame()));
            }
            for (StoredHook hook : stored.hooks(frame)) {
                pieces.add(() -> "a hook of frame " + at, () -> animation.addHook(at, hook.toHook()));
            }
        }
        return animation.build();
    }

    private static MotionData data(MotionTableRecord.Motion stored, IntFunction<@Nullable Animation> animations) {
        MotionData.Builder data = MotionData.builder()
                .clearsModifiers(stored.clearsModifiers())
                .onlyFromDefault(stored.onlyFromDefault());
        for (MotionTableRecord.Range range : stored.ranges()) {
            data.addAnimation(
                    AnimationRange.of(animations.apply(range.animation()), range.low(), range.high(), range.rate()));
        }
        Floats velocity = stored.velocity();
        if (velocity != null) {
            data.velocity(velocity.get(0), velocity.get(1), velocity.get(2));
        }
        Floats omega = stored.omega();
        if (omega != null) {
            data.omega(omega.get(0), omega.get(1), omega.get(2));
        }
        return data.build();
    }
}

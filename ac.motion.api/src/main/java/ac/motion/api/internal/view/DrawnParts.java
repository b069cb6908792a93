package ac.motion.api.internal.view;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.Setup;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.api.spi.Playback;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parts that a body is drawn with, and their blended poses. */
final class DrawnParts {
    // The fields carry one question to the animator and its answer back, so that asking allocates nothing.
    private final Frame pose = new Frame();
    private int part;
    private @Nullable Setup tablesFigure;
    private @Nullable Animation playing;

    Setup figure(Body body) {
        inspect(body);
        return tablesFigure != null && body.shape().partCount() == 0 ? tablesFigure : body.shape();
    }

    @Nullable
    Animation animation(Body body) {
        return isPosed(figure(body)) ? playing : null;
    }

    /** A part's pose of so many seconds before the end of the body's last tick, at scale 1. */
    Frame pose(Body body, int index, double secondsAgo, Frame dest) {
        Setup figure = figure(body);
        part = Objects.checkIndex(index, figure.partCount());
        Playback playback = body.interpreter().requests().playback();
        Guard animator = body.interpreter().requests().animator();
        if (playback != null && isPosed(figure) && animator.test(playback, this, secondsAgo, DrawnParts::blend)) {
            if (pose.isValid()) {
                return dest.setFrame(pose);
            }
            animator.rejectOutput();
        }
        FrameView still = figure.placementFrame(body.placement(), index);
        return still == null ? dest.setIdentity() : dest.setFrame(still);
    }

    /** A table that brings its own figure cannot pose another. */
    private boolean isPosed(Setup figure) {
        return tablesFigure == null || tablesFigure.equals(figure);
    }

    private void inspect(Body body) {
        Playback playback = body.interpreter().requests().playback();
        tablesFigure = null;
        playing = null;
        if (playback != null) {
            body.interpreter().requests().animator().run(playback, this, (asked, parts) -> {
                parts.tablesFigure = asked.figure();
                parts.playing = asked.playing();
            });
        }
    }

    private static boolean blend(Playback playback, DrawnParts parts, double secondsAgo) {
        return playback.blendedPartFrame(parts.part, secondsAgo, parts.pose);
    }
}

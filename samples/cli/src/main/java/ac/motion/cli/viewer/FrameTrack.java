package ac.motion.cli.viewer;

import ac.motion.api.asset.Animation;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Which frame of which animation one entity showed, and when. A row is a time in milliseconds, an animation's id, and a
 * frame and a rate in thousandths. It holds until the frames no longer follow from it, so a steady cycle is one row.
 */
final class FrameTrack {
    /** In frames. */
    private static final double TOLERANCE = 0.1;

    /** A frame that has not changed for this many milliseconds is at rest, and not merely between two ticks. */
    private static final long LONGEST_TICK = 100;

    private final Series rows = new Series(4);
    private int animationId;
    private long rowTime;
    private double rowFrame;
    private double rowRate;
    private long changedAt;
    private double lastFrame = -1;

    void sample(long time, @Nullable Animation animation, double frame, double rate) {
        int id = animation == null ? 0 : animation.id();
        int frames = animation == null ? 1 : animation.frameCount();
        if (id == animationId && frame == lastFrame) {
            if (rowRate != 0 && time - changedAt > LONGEST_TICK) {
                add(changedAt, id, frame, 0);
            }
            return;
        }
        if (id != animationId) {
            // It began since the last tick, at its first frame or, in reverse, at its last.
            double played = rate == 0 ? 0 : (rate > 0 ? frame : frames - frame) / Math.abs(rate);
            long since = Math.min((long) (1000 * played), Math.min(LONGEST_TICK, time - changedAt));
            add(time - since, id, frame - rate * since / 1000, rate);
        } else if (Math.abs(Math.IEEEremainder(rowFrame + rowRate * (time - rowTime) / 1000 - frame, frames))
                > TOLERANCE) {
            add(time, id, frame, rate);
        }
        changedAt = time;
        lastFrame = frame;
    }

    private void add(long time, int id, double frame, double rate) {
        rows.add(time, id, Series.milli(frame), Series.milli(rate));
        animationId = id;
        rowTime = time;
        rowFrame = frame;
        rowRate = rate;
    }

    void write(String field, JsonGenerator json) throws IOException {
        rows.write(field, json);
    }
}

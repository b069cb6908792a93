package ac.motion.cli.viewer;

import ac.motion.api.space.PositionView;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** What one entity did in one run. A pose is kept only while it changes. Times are milliseconds. */
final class Track {
    private static final int TENTHS_IN_A_TURN = 3600;

    /** A pose in millimetres and tenths of a degree. Motion 0 is "not in the world". */
    private record Sample(long x, long y, long z, int heading, int cell, int motion) {}

    private final Series poses = new Series(8);
    private final Series corrections = new Series(2);
    private final Series actions = new Series(3);
    private Sample last = new Sample(0, 0, 0, 0, 0, 0);
    private long keptAt;
    private long seenAt;
    private long lastActionEnd;
    private boolean cut;

    void sample(long time, PositionView pose, int motion) {
        Sample sample = new Sample(
                Series.milli(pose.worldX()),
                Series.milli(pose.worldY()),
                Series.milli(pose.z()),
                Math.round(pose.heading() * 10) % TENTHS_IN_A_TURN,
                pose.cell(),
                motion);
        if (!sample.equals(last)) {
            changeTo(time, sample);
        }
        seenAt = time;
        cut = false;
    }

    /** Ends the track for now, unless it has had a sample at this time. */
    void leaveUnlessSeen(long time) {
        if (seenAt != time && last.motion() != 0) {
            changeTo(time, new Sample(last.x(), last.y(), last.z(), last.heading(), last.cell(), 0));
        }
    }

    /** The next sample is a placement, and not to be joined to the one before. */
    void cut() {
        cut = true;
    }

    void corrected(long time, float metres) {
        corrections.add(time, Series.milli(metres));
    }

    /** An action that was asked for at one time has ended at another. It had to wait for those before it. */
    void acted(long asked, long ended, int motion) {
        actions.add(Math.max(asked, lastActionEnd), ended, motion);
        lastActionEnd = ended;
    }

    private void changeTo(long time, Sample sample) {
        if (last.motion() != 0 && keptAt != seenAt) {
            // The end of a rest. Without it the page would glide through the whole of the rest.
            keep(seenAt, false);
        }
        last = sample;
        keep(time, cut);
    }

    private void keep(long time, boolean placed) {
        poses.add(time, last.x(), last.y(), last.z(), last.heading(), last.cell(), last.motion(), placed ? 1 : 0);
        keptAt = time;
    }

    void writeFields(JsonGenerator json) throws IOException {
        poses.write("poses", json);
        corrections.write("corrections", json);
        actions.write("actions", json);
    }
}

package ac.motion.cli.viewer;

import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** What one entity did in one run. A pose is kept only while it changes. Times are milliseconds. */
final class Track {
    private static final int TENTHS_IN_A_TURN = 3600;

    /** A pose in millimetres and tenths of a degree. Motion 0 is "not in the world", and lift is the height above the ground last stood on. */
    private record Sample(long x, long y, long z, int heading, int cell, int motion, long lift) {}

    private final Series poses = new Series(9);
    private final FrameTrack frames = new FrameTrack();
    private final Series actions = new Series(3);
    private final List<long[]> routes = new ArrayList<>();
    private List<Position> waypoints = List.of();
    private Sample last = new Sample(0, 0, 0, 0, 0, 0, 0);
    private float ground;
    private long keptAt;
    private long seenAt;
    private long lastActionEnd;
    private boolean cut;

    void sample(long time, PositionView pose, boolean grounded, int motion) {
        ground = grounded || cut || last.motion() == 0 ? pose.z() : Math.min(ground, pose.z());
        Sample sample = new Sample(
                Series.milli(pose.worldX()),
                Series.milli(pose.worldY()),
                Series.milli(pose.z()),
                Math.round(pose.heading() * 10) % TENTHS_IN_A_TURN,
                pose.cell(),
                motion,
                Series.milli(pose.z() - ground));
        if (!sample.equals(last)) {
            changeTo(time, sample);
        }
        seenAt = time;
        cut = false;
    }

    /** Notes the waypoints that lie ahead, if they have changed. A row is a time, and then x, y and z of each. */
    void sampleRoute(long time, List<Position> ahead) {
        if (!ahead.equals(waypoints)) {
            waypoints = ahead;
            LongStream places = ahead.stream()
                    .flatMapToLong(at ->
                            DoubleStream.of(at.worldX(), at.worldY(), at.z()).mapToLong(Series::milli));
            routes.add(LongStream.concat(LongStream.of(time), places).toArray());
        }
    }

    FrameTrack frames() {
        return frames;
    }

    /** Ends the track for now, unless it has had a sample at this time. */
    void leaveUnlessSeen(long time) {
        if (seenAt != time && last.motion() != 0) {
            changeTo(time, new Sample(last.x(), last.y(), last.z(), last.heading(), last.cell(), 0, 0));
        }
    }

    /** The next sample is a placement, and not to be joined to the one before. */
    void cut() {
        cut = true;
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
        poses.add(
                time,
                last.x(),
                last.y(),
                last.z(),
                last.heading(),
                last.cell(),
                last.motion(),
                placed ? 1 : 0,
                last.lift());
        keptAt = time;
    }

    void writeFields(JsonGenerator json) throws IOException {
        poses.write("poses", json);
        frames.write("frames", json);
        json.writeArrayFieldStart("routes");
        for (long[] route : routes) {
            json.writeArray(route, 0, route.length);
        }
        json.writeEndArray();
        actions.write("actions", json);
    }
}

package ac.motion.cli.bench.work;

import static ac.motion.cli.bench.work.Episode.cos;
import static ac.motion.cli.bench.work.Episode.heading;
import static ac.motion.cli.bench.work.Episode.outdoors;
import static ac.motion.cli.bench.work.Episode.sin;

import ac.motion.api.entity.Entity;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Viewer;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;

/** A client's frames: 200 remotes run in circles, each gets a position a second, and all their parts are posed. */
final class DrawnRemotes {
    static final int FRAME_RATE = 144;

    private static final int SIZE = 200;

    /** A runner's turn in degrees a second, and the radius of its circle in metres. */
    private static final double TURN_RATE = Math.toDegrees(1.5);

    private static final double RADIUS = 4 / 1.5;

    private final Episode episode;
    private final Pose pose = new Pose();
    private final Frame part = new Frame();
    private final Frame drawn = new Frame();

    private DrawnRemotes(Episode episode) {
        this.episode = episode;
    }

    static void fill(Episode episode) {
        for (int i = 0; i < SIZE; i++) {
            episode.addCircler(onCircle(i, 0));
        }
        episode.world.apply(Viewer.of(episode.bodies.get(SIZE / 2 + 7).id()));
        episode.beforeTick = new DrawnRemotes(episode)::frame;
    }

    private void frame(int number) {
        for (int i = number % FRAME_RATE; i < SIZE; i += FRAME_RATE) {
            Position truth = onCircle(i, (double) number / FRAME_RATE);
            episode.world.submit(
                    PositionUpdate.builder(episode.bodies.get(i).id(), truth).build());
        }
        for (int i = 0; i < SIZE; i++) {
            Entity remote = episode.bodies.get(i);
            remote.renderPose(pose);
            for (int index = 0; index < remote.partCount(); index++) {
                drawn.setFrame(pose).combine(remote.partPose(index, part));
            }
        }
    }

    private static Position onCircle(int index, double seconds) {
        int row = index / 15;
        double heading = (heading(index) + TURN_RATE * seconds) % 360;
        double x = 50 + 7 * (index % 15) - RADIUS * cos(heading);
        double y = 50 + 7 * row + RADIUS * sin(heading);
        return outdoors(OpenCountry.FLAT, x, y, 20.005f, (float) heading);
    }
}

package ac.motion.cli.bench.work;

import static ac.motion.cli.bench.work.Episode.HUMAN;
import static ac.motion.cli.bench.work.Episode.cos;
import static ac.motion.cli.bench.work.Episode.heading;
import static ac.motion.cli.bench.work.Episode.outdoors;
import static ac.motion.cli.bench.work.Episode.sin;

import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;

/** The workloads among walls and props. */
final class BuiltPlaces {
    private static final int TOWN = 0xA8B4;
    private static final float[][] PROPS = {
        {60, 60}, {60, 84}, {60, 108}, {60, 132}, {72, 156}, {84, 60}, {84, 84}, {84, 108}
    };
    private static final float[][] AROUND_A_PROP = {{3.1f, -2.6f}, {-3.1f, 2.6f}, {0.3f, 3.2f}, {-0.3f, -3.2f}};

    private BuiltPlaces() {}

    /** Circlers on all of 38 spots, or on every so many: 20 in the hall, 9 in the room, 3 in each of three corridors. */
    static void dungeon(Episode episode, int every) {
        for (int i = 0; i < 38; i += every) {
            episode.addCircler(dungeonSpot(i));
        }
    }

    /**
     * 48 humans: four at each of the eight props, twelve around the building, and four inside it. All circle; or else
     * each of the 44 outside is ordered, every four seconds and in turn, to the far side of its obstacle or back.
     */
    static void town(Episode episode, boolean patrols) {
        List<Movement[]> legs = new ArrayList<>();
        for (Post post : posts()) {
            Position home = outdoors(TOWN, post.x, post.y, 20.005f, heading(episode.size()));
            if (patrols) {
                episode.add(episode.next(HUMAN, home));
                Position far =
                        outdoors(TOWN, 2 * post.centreX - post.x + 0.7, 2 * post.centreY - post.y + 0.4, 20.005f, 0);
                legs.add(new Movement[] {runTo(far), runTo(home)});
            } else {
                episode.addCircler(home);
            }
        }
        for (int i = 0; i < 4; i++) {
            float y = i < 2 ? 130 : 134;
            episode.addCircler(Position.of(0xA8B40101, 130.5f + 3 * (i % 2), y, 20.005f, heading(episode.size())));
        }
        episode.beforeTick = tick -> {
            if (tick % 64 < legs.size()) {
                episode.world.order(episode.bodies.get(tick % 64), legs.get(tick % 64)[tick / 64 % 2]);
            }
        };
    }

    private static Position dungeonSpot(int i) {
        float heading = heading(i);
        if (i < 20) {
            int row = i / 5;
            return Position.of(0x01AB0105, 7 + 3.4f * (i % 5), -33 - 2.2f * row, -1.995f, heading);
        } else if (i < 29) {
            int row = (i - 20) / 3;
            return Position.of(0x01AB0100, 7 + 3 * ((i - 20) % 3), -7 - 3 * row, 0.005f, heading);
        } else if (i < 32) {
            return Position.of(0x01AB0101, 16.5f + 3.5f * (i - 29), -10, 0.005f, heading);
        } else if (i < 35) {
            return Position.of(0x01AB0103, 26.5f, -13 - 3.5f * (i - 32), 0.005f, heading);
        }
        return Position.of(0x01AB0106, 10, -16.5f - 3.5f * (i - 35), 0.005f, heading);
    }

    private static List<Post> posts() {
        List<Post> posts = new ArrayList<>();
        for (float[] prop : PROPS) {
            for (float[] offset : AROUND_A_PROP) {
                posts.add(new Post(prop[0], prop[1], prop[0] + offset[0], prop[1] + offset[1]));
            }
        }
        for (int angle = 0; angle < 360; angle += 30) {
            posts.add(new Post(132, 132, 132 + 8 * sin(angle), 132 + 8 * cos(angle)));
        }
        return posts;
    }

    private static Movement runTo(Position goal) {
        return Movement.moveTo(goal).toBuilder()
                .parameters(MoveParameters.builder().flags(0x1EE1F).build())
                .build();
    }

    /** The centre of an obstacle, and a body's place beside it. */
    private record Post(double centreX, double centreY, double x, double y) {}
}

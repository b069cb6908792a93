package ac.motion.cli.bench.work;

import static ac.motion.cli.bench.work.Episode.CIRCLING;
import static ac.motion.cli.bench.work.Episode.HUMAN;
import static ac.motion.cli.bench.work.Episode.cos;
import static ac.motion.cli.bench.work.Episode.heading;
import static ac.motion.cli.bench.work.Episode.outdoors;
import static ac.motion.cli.bench.work.Episode.sin;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.Position;
import java.util.Set;
import org.joml.Vector3f;

/** The workloads on bare terrain. */
final class OpenCountry {
    static final int FLAT = 0xA9B4;

    private static final int[] CROWD_BLOCKS = {FLAT, 0xAAB4, 0xA9B5};
    private static final int CREATURE = 0x02000002;
    private static final int BOULDER = 0x02000014;
    private static final int GROUPS = 36;
    private static final int BOLT = PhysicsState.MISSILE
            | PhysicsState.ALIGN_PATH
            | PhysicsState.PATH_CLIPPED
            | PhysicsState.REPORT_COLLISIONS
            | PhysicsState.INELASTIC;

    private OpenCountry() {}

    /** Humans on a grid over three landblocks, one of them hilly, who run in circles or stand. */
    static void crowd(Episode episode, int size, boolean running) {
        int side = (int) Math.ceil(Math.sqrt(Math.ceil(size / 3.0)));
        double gap = Math.max(3, 174.0 / side);
        for (int i = 0; i < size; i++) {
            int column = i / 3 % side;
            int row = i / 3 / side;
            Position spot =
                    episode.onTheGround(CROWD_BLOCKS[i % 3], (float) (6.1 + gap * column), (float) (9.3 + gap * row));
            Entity body = episode.add(episode.next(HUMAN, spot));
            if (running) {
                episode.world.order(body, CIRCLING);
            }
        }
    }

    /**
     * Each group's target walks in a circle, and is ethereal so that it cannot be boxed in. Its eight creatures are
     * each given a sticky order every two seconds, in turn.
     */
    static void melee(Episode episode) {
        Movement[] chases = new Movement[GROUPS];
        MoveParameters sticky = MoveParameters.builder().flags(0x1EE9F).build();
        for (int group = 0; group < GROUPS; group++) {
            int row = group / 6;
            float x = 21.3f + 29 * (group % 6);
            float y = 21.7f + 29 * row;
            Entity target = episode.add(episode.next(HUMAN, outdoors(FLAT, x, y, 20.005f, heading(group)))
                    .physicsState(PhysicsState.DEFAULT | PhysicsState.ETHEREAL));
            episode.world.order(target, Episode.turning(MotionCommand.WALK_FORWARD, 0.5f));
            chases[group] = Movement.moveToEntity(target.id()).toBuilder()
                    .parameters(sticky)
                    .build();
            for (int angle = 0; angle < 360; angle += 45) {
                Position spot = outdoors(FLAT, x + 4 * sin(angle), y + 4 * cos(angle), 20.005f, (angle + 187) % 360);
                episode.add(episode.next(CREATURE, spot));
            }
        }
        episode.beforeTick = tick -> {
            for (int group = 0; tick % 4 == 0 && group < GROUPS; group++) {
                episode.world.order(episode.bodies.get(9 * group + 1 + tick / 4 % 8), chases[group]);
            }
        };
    }

    /** 1,000 level bolts of radius 0.2 m at 15 m/s, 1.5 m over flat ground. None hits anything. */
    static void missiles(Episode episode) {
        for (int i = 0; i < 1000; i++) {
            int row = i / 32;
            float heading = 330 + i % 31;
            episode.add(episode.next(BOULDER, outdoors(FLAT, 6.1f + 5.7f * (i % 32), 6.3f + 5.7f * row, 21.5f, heading))
                    .scale(0.2f)
                    .physicsState(BOLT)
                    .traits(Set.of())
                    .velocity(new Vector3f((float) (15 * sin(heading)), (float) (15 * cos(heading)), 0)));
        }
    }

    /** Players who arrive on one spot, as at a portal, and shuffle round it through each other. */
    static void oneSpot(Episode episode, int size) {
        Movement shuffling = Episode.turning(MotionCommand.WALK_FORWARD, 3);
        for (int i = 0; i < size; i++) {
            Entity player = episode.add(episode.next(HUMAN, outdoors(FLAT, 100, 100, 20.005f, heading(i)))
                    .traits(Set.of(Trait.CREATURE, Trait.PLAYER)));
            episode.world.order(player, shuffling);
        }
    }
}

package ac.motion.cli.bench.work;

import static ac.motion.cli.bench.work.Episode.HUMAN;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.Position;
import java.util.Random;

/**
 * A server's day: 10,000 humans over 400 landblocks of the plains, of whom a tenth run in circles 130 m across. In each
 * tick one leaves and another comes. Every sixteenth newcomer appears anywhere in the plains, and so mostly in a landblock
 * that has not been read yet.
 */
final class Churn {
    private static final int SIZE = 10_000;
    private static final int MIDDLE_OF_THE_PLAINS = 0x58;
    private static final Movement ROAMING = Episode.turning(MotionCommand.RUN_FORWARD, 0.04f);

    private Churn() {}

    static void fill(Episode episode) {
        Random random = new Random(1);
        for (int i = 0; i < SIZE; i++) {
            episode.bodies.add(newcomer(episode, i, 10, random));
        }
        episode.beforeTick = tick -> {
            int index = random.nextInt(SIZE);
            episode.world.remove(episode.bodies.get(index));
            episode.bodies.set(index, newcomer(episode, index, tick % 16 == 0 ? 23 : 10, random));
        };
    }

    private static Entity newcomer(Episode episode, int index, int blocksAway, Random random) {
        int block = (MIDDLE_OF_THE_PLAINS + random.nextInt(-blocksAway, blocksAway)) << 8
                | (MIDDLE_OF_THE_PLAINS + random.nextInt(-blocksAway, blocksAway));
        Position spot = episode.onTheGround(block, random.nextFloat(1, 191), random.nextFloat(1, 191));
        Entity body = episode.world.spawn(episode.next(HUMAN, spot).build());
        if (index % 10 == 0) {
            episode.world.order(body, ROAMING);
        }
        return body;
    }
}

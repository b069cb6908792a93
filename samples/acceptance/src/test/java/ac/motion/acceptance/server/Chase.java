package ac.motion.acceptance.server;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.log.SaveFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;

/** Three humans run across the hills, each chased by a human and by a creature. */
final class Chase implements AutoCloseable {
    private static final int HILLS = 0xAAB40000;
    private static final int CREATURE = 0x02000002;
    private static final int MOST_TICKS = 16 * 120;

    final MotionWorld world;

    Chase(String profile) {
        world = Fixtures.world(profile.equals("retail") ? Profile.RETAIL : Profile.SMOOTH)
                .build();
    }

    /** Loads a save, and prints where each entity ends its order. */
    public static void main(String[] args) throws IOException {
        try (Chase chase = new Chase("smooth")) {
            chase.world.saves().load(SaveFile.read(Path.of(args[0])));
            chase.finish().forEach(at -> System.out.println(at.cell() + " " + at.x() + " " + at.y() + " " + at.z()));
        }
    }

    static Position parse(String line) {
        String[] words = line.split(" ");
        return Position.of(
                Integer.parseInt(words[0]),
                Float.parseFloat(words[1]),
                Float.parseFloat(words[2]),
                Float.parseFloat(words[3]),
                0);
    }

    Chase start(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int prey = 1; prey < 10; prey += 3) {
            world.order(spawn(prey, Fixtures.HUMAN, random), Movement.moveTo(somewhere(random)));
            world.order(spawn(prey + 1, CREATURE, random), Movement.moveToEntity(prey));
            world.order(
                    spawn(prey + 2, Fixtures.HUMAN, random),
                    Movement.moveToEntity(prey).toBuilder().runRate(1.5f).build());
        }
        return this;
    }

    /** Runs until every order has ended, and gives each entity's place then. */
    List<Position> finish() {
        for (int i = 0; i < MOST_TICKS && world.entities().stream().anyMatch(Entity::hasOrder); i++) {
            Fixtures.tick(world, 1);
        }
        Fixtures.tick(world, 16);
        return world.entities().stream()
                .map(entity -> Position.copyOf(entity.position()))
                .toList();
    }

    @Override
    public void close() {
        world.close();
    }

    private Entity spawn(int id, int setup, SplittableRandom random) {
        return world.spawn(Fixtures.human(id, somewhere(random))
                .setup(setup)
                .controller(Controller.HOST)
                .build());
    }

    private Position somewhere(SplittableRandom random) {
        float x = random.nextFloat(50, 140);
        float y = random.nextFloat(50, 140);
        return Places.onGround(world, HILLS, x, y, random.nextFloat(360));
    }
}

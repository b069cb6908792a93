package ac.motion.acceptance.determinism;

import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static ac.motion.api.command.MotionCommand.WAVE;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Launch;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.event.Viewer;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;

/** Remotes, monsters, a player, a missile and a dungeon, with every module at work. */
final class MixedScene {
    private static final int PLAYER = 0x50000001;
    private static final int MONSTERS = 24;

    private MixedScene() {}

    /** Fills an empty world and plays so many uneven frames. */
    static void play(MotionWorld world, int frames, Runnable afterFrame) {
        populate(world);
        Random random = new Random(3);
        for (int frame = 0; frame < frames; frame++) {
            if (frame % 10 == 0) {
                stir(world, random);
            }
            world.advance(0.01 + random.nextInt(40) / 1000.0);
            afterFrame.run();
        }
    }

    private static void populate(MotionWorld world) {
        world.spawn(
                Fixtures.human(PLAYER, Fixtures.at(0xA8B40001, 70, 90, 20, 270)).build());
        world.apply(Skills.builder(PLAYER, 250, 200).build());
        world.apply(Viewer.of(0));
        for (int id = 1; id <= MONSTERS; id++) {
            Position spot = switch (id % 3) {
                case 0 -> Fixtures.at(0xA8B40001, 50 + id, 70, 20, id * 15);
                case 1 -> Fixtures.at(0xAAB40001, 40 + id, 60, 30, id * 15);
                default -> Position.of(0x01AB0100, 6 + id / 3f, -10, 0.005f, id * 15);
            };
            world.spawn(Spawn.builder(id)
                    .setup(Fixtures.HUMAN + id % 2)
                    .position(spot)
                    .scale(0.8f + id / 100f)
                    .build());
        }
        world.spawn(Spawn.builder(99)
                .traits(Set.of())
                .position(Fixtures.at(0xA8B40001, 40, 60, 22, 0))
                .physicsState(PhysicsState.GRAVITY)
                .build());
        world.apply(Launch.of(99, 3, 20));
    }

    private static void stir(MotionWorld world, Random random) {
        Entity monster = world.entity(1 + random.nextInt(MONSTERS));
        int neighbour = (monster.id() + 2) % MONSTERS + 1;
        Pose nearby = new Pose().set(monster.position());
        nearby.translate(random.nextFloat() - 0.5f, random.nextFloat() - 0.5f, 0)
                .setHeading(random.nextInt(360));
        switch (random.nextInt(8)) {
            case 0 -> world.order(monster, Movement.moveToEntity(neighbour));
            case 1 -> world.order(monster, Fixtures.gait(RUN_FORWARD, 1 + random.nextFloat()));
            case 2 -> world.apply(Stick.of(monster.id(), neighbour));
            case 3 -> world.apply(VectorUpdate.of(monster.id(), new Vector3f(1, 2, 4), new Vector3f(0, 0, 1)));
            case 4 ->
                world.press(
                        world.localPlayer(),
                        List.of(WALK_FORWARD, TURN_LEFT, SIDESTEP_RIGHT, WAVE).get(random.nextInt(4)));
            case 5 -> world.apply(Jump.builder(PLAYER, random.nextFloat()).build());
            default ->
                world.apply(PositionUpdate.builder(monster.id(), Position.copyOf(nearby))
                        .build());
        }
    }
}

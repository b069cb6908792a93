package ac.motion.benchmarks;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** A world whose monsters never stop roaming: each that ends an order is sent to another spot within 30 m. */
final class RoamingWorld implements WorldListener {
    static final double TICK = 1.0 / 30;
    static final int FIRST_PLAYER = 0x50000001;

    private static final int HUMAN = 0x02000001;
    private static final int HALL = 0x01AB0105;
    private static final int PLAINS = 0x41;
    private static final int PLAYERS_IN_DUNGEON = 10;
    private static final int MONSTERS_IN_DUNGEON = 20;

    final MotionWorld world;
    private final int side;
    private final List<Entity> idle = new ArrayList<>();
    private final QueryResult ground = new QueryResult();

    /** The side is that of the square of landblocks in which the players are. */
    RoamingWorld(WorldBuilder builder, int side) {
        this.side = side;
        world = builder.gameFiles(Fixtures.DAT)
                .fixedStep(TICK)
                .maxEntities(1_000_000)
                .listener(this)
                .build();
    }

    List<Entity> addPlayers(int count, Controller controller) {
        List<Entity> players = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < count; i++) {
            Position spot = i < PLAYERS_IN_DUNGEON
                    ? Position.of(HALL, 6.5f + 1.6f * i, -33, -2, 0)
                    : onPlains(PLAINS, side, random);
            players.add(world.spawn(Spawn.builder(FIRST_PLAYER + i)
                    .setup(HUMAN)
                    .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                    .position(spot)
                    .controller(controller)
                    .build()));
            world.apply(Skills.builder(FIRST_PLAYER + i, 200, 200).build());
        }
        return players;
    }

    void addMonsters(int count) {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < count; i++) {
            addMonster(i < MONSTERS_IN_DUNGEON ? inHall(random) : onPlains(PLAINS, side, random));
        }
    }

    /** They fill the far corner of the plains, where no player can see. */
    void addUnseenMonsters(int count) {
        SplittableRandom random = new SplittableRandom(3);
        for (int i = 0; i < count; i++) {
            addMonster(onPlains(PLAINS + 18, 28, random));
        }
    }

    @Override
    public void orderFinished(Entity entity, MotionResult result) {
        idle.add(entity);
    }

    /** A monster's way depends on nothing but its id and the time, so every realm of one seed does the same. */
    void giveOrders() {
        List<Entity> waiting = List.copyOf(idle);
        idle.clear();
        for (Entity monster : waiting) {
            SplittableRandom random =
                    new SplittableRandom(31L * monster.id() + Math.round(world.time() / TICK) * 1_000_003);
            Pose goal = new Pose().set(monster.position());
            goal.translate(random.nextFloat(-30, 30), random.nextFloat(-30, 30), 0);
            world.order(monster, Movement.moveTo(CellId.isInterior(goal.cell()) ? inHall(random) : onGround(goal)));
        }
    }

    private void addMonster(Position spot) {
        Entity monster = world.spawn(Spawn.builder(world.entities().size() + 1)
                .setup(HUMAN)
                .position(spot)
                .controller(Controller.HOST)
                .build());
        if (monster.isInWorld()) {
            idle.add(monster);
        }
    }

    private static Position inHall(SplittableRandom random) {
        return Position.of(HALL, random.nextFloat(6, 22), random.nextFloat(-40, -35), -2, 0);
    }

    private Position onPlains(int corner, int blocks, SplittableRandom random) {
        int cell = (corner + random.nextInt(blocks)) << 24 | (corner + random.nextInt(blocks)) << 16 | 1;
        return onGround(new Pose()
                .set(Position.of(cell, random.nextFloat(192), random.nextFloat(192), 0, random.nextFloat(360))));
    }

    private Position onGround(Pose spot) {
        spot.setOrigin(spot.x(), spot.y(), 100);
        spot.normalizeOutdoors();
        world.queries().groundBelow(spot, 200, QueryFilter.NO_BODIES, ground);
        spot.setOrigin(spot.x(), spot.y(), ground.pose().z() + 0.1f);
        return Position.copyOf(spot);
    }
}

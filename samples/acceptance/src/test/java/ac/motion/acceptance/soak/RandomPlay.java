package ac.motion.acceptance.soak;

import static ac.motion.api.command.MotionCommand.DEAD;
import static ac.motion.api.command.MotionCommand.HOLD_RUN;
import static ac.motion.api.command.MotionCommand.SIDESTEP_LEFT;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_LEFT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_BACKWARDS;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Launch;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Fills a session with players, monsters and a door, and has them do all that a game allows, at random. */
final class RandomPlay {
    private static final int BOTS = 4;
    private static final int MONSTERS = 5;
    private static final int DOOR = 0x70000001;
    private static final int MISSILE = 0x90000001;
    private static final int CREATURE_SETUP = 0x02000002;
    private static final int BOULDER_SETUP = 0x02000014;
    private static final int DOOR_SETUP = 0x02000015;
    private static final int DOOR_STATE = PhysicsState.HAS_PHYSICS_BSP | PhysicsState.REPORT_COLLISIONS;
    private static final int BOLT_STATE = 0x28B48;

    /** A body that strays this many metres is brought back, since some sites have no landblock beside them. */
    private static final float ROAMING_RANGE = 50;

    private static final List<MotionCommand> KEYS = List.of(
            WALK_FORWARD, WALK_FORWARD, WALK_BACKWARDS, TURN_LEFT, TURN_RIGHT, SIDESTEP_LEFT, SIDESTEP_RIGHT, HOLD_RUN);

    private final Session session;
    private final MotionWorld server;
    private final Site site;
    private final Random random;
    private final List<Entity> creatures = new ArrayList<>();

    RandomPlay(Session session, Site site, Random random) {
        this.session = session;
        this.site = site;
        this.random = random;
        server = session.server;
        server.spawn(Spawn.builder(DOOR)
                .setup(DOOR_SETUP)
                .traits(Set.of())
                .physicsState(DOOR_STATE)
                .controller(Controller.HOST)
                .position(onGround(site.door()))
                .build());
        session.client.apply(LocalPlayer.of(Session.PLAYER));
        for (int i = 0; i <= BOTS; i++) {
            addPlayer(Session.PLAYER + i, i == 0 ? Controller.REPORTS : Controller.KEYS);
        }
        for (int i = 0; i < MONSTERS; i++) {
            add(Spawn.builder(0x80000001 + i)
                    .setup(random.nextBoolean() ? Fixtures.HUMAN : CREATURE_SETUP)
                    .scale(random.nextFloat(0.7f, 1.2f))
                    .controller(Controller.HOST));
        }
    }

    /** Does what happens between two frames: mostly nothing. */
    void act() {
        Entity creature = pick(creatures);
        int choice = random.nextInt(400);
        if (choice == 0 || isAstray(creature)) {
            server.place(creature, spot());
        } else if (choice == 1) {
            perform(creature, DEAD);
        } else if (choice < 6) {
            revive(creature);
        } else if (choice < 9) {
            perform(server.entity(DOOR), MotionCommand.named(random.nextBoolean() ? "On" : "Off"));
        } else if (choice < 13) {
            shoot(creature);
        } else if (choice < 16 || (choice < 50 && creature.controller() == Controller.HOST)) {
            giveOrder(creature);
        } else if (choice < 200 && creature.controller() != Controller.HOST) {
            useKeys(creature.id());
        }
    }

    /** Lets go of every key, ends every order, and takes the missile away. The dead stay dead. */
    void stop() {
        removeMissile();
        for (Entity creature : creatures) {
            if (creature.controller() != Controller.HOST) {
                KEYS.forEach(key -> setKey(creature.id(), key, false));
            }
            if (creature.hasOrder() || creature.isStuck()) {
                server.order(creature, Movement.of(InterpretedState.READY));
            }
        }
    }

    /** Brings all the dead back to life. */
    void reviveAll() {
        creatures.forEach(this::revive);
    }

    /** The players that keys move, each in the world that holds its keys. */
    List<Entity> keyedPlayers() {
        return creatures.stream()
                .filter(creature -> creature.controller() != Controller.HOST)
                .map(player -> keyHolder(player.id()).entity(player.id()))
                .toList();
    }

    /** Two monsters and a wall, or one and a corner, can rightly pen a player in. This removes them if they do. */
    void freeIfSurrounded(Entity player) {
        List<Entity> against = creatures.stream()
                .filter(creature -> creature.controller() == Controller.HOST && server.entity(creature.id()) != null)
                .filter(monster ->
                        monster.position().distanceTo(player.position()) < monster.radius() + player.radius())
                .toList();
        if (against.size() >= 2 || isInACorner(player)) {
            against.forEach(server::remove);
        }
    }

    void setKey(int id, MotionCommand key, boolean down) {
        MotionWorld world = keyHolder(id);
        if (down) {
            world.press(world.entity(id), key);
        } else {
            world.release(world.entity(id), key);
        }
    }

    /** The fixture world's rooms lie along the axes. */
    private boolean isInACorner(Entity player) {
        return (hasWallBeside(player, 1, 0) || hasWallBeside(player, -1, 0))
                && (hasWallBeside(player, 0, 1) || hasWallBeside(player, 0, -1));
    }

    private boolean hasWallBeside(Entity player, float east, float north) {
        Pose chest = new Pose().set(player.position());
        chest.translate(0, 0, 1);
        Pose beside = new Pose().set(chest);
        beside.translate(east, north, 0);
        return server.queries().lineOfSight(chest, beside, QueryFilter.NO_BODIES) == QueryAnswer.HIT;
    }

    private MotionWorld keyHolder(int id) {
        return id == Session.PLAYER ? session.client : server;
    }

    private void addPlayer(int id, Controller controller) {
        add(Spawn.builder(id)
                .setup(Fixtures.HUMAN)
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(controller));
        if (random.nextInt(5) != 0) {
            Skills skills =
                    Skills.builder(id, random.nextInt(500), random.nextInt(500)).build();
            server.apply(skills);
            if (id == Session.PLAYER) {
                session.client.apply(skills);
            }
        }
    }

    private void add(Spawn.Builder spawn) {
        int state = PhysicsState.DEFAULT & ~(random.nextInt(4) == 0 ? PhysicsState.EDGE_SLIDE : 0);
        creatures.add(server.spawn(spawn.physicsState(state).position(spot()).build()));
    }

    private void useKeys(int id) {
        if (random.nextInt(6) == 0) {
            float extent = pick(List.of(0f, 0.0001f, 1f, random.nextFloat(), random.nextFloat()));
            keyHolder(id).apply(Jump.builder(id, extent).build());
        } else {
            setKey(id, pick(KEYS), random.nextInt(5) < 2);
        }
    }

    private void giveOrder(Entity creature) {
        if (creature.forward().equals(DEAD)) {
            return;
        }
        int chase = MoveParameters.DEFAULT_FLAGS | MoveParameters.CAN_CHARGE | MoveParameters.STICKY;
        Movement order = switch (random.nextInt(4)) {
            case 0 -> Movement.moveTo(spot());
            case 1 -> Movement.turnTo(random.nextInt(360));
            case 2 -> Movement.moveToEntity(pick(creatures).id());
            default ->
                Movement.moveToEntity(pick(creatures).id()).toBuilder()
                        .parameters(MoveParameters.builder().flags(chase).build())
                        .build();
        };
        server.order(creature, order);
    }

    private void shoot(Entity shooter) {
        removeMissile();
        Pose muzzle = new Pose().set(shooter.position());
        muzzle.translate(0, 0, 0.7f * shooter.height());
        server.spawn(Spawn.builder(MISSILE)
                .setup(BOULDER_SETUP)
                .scale(0.1f)
                .traits(Set.of())
                .physicsState(BOLT_STATE | (random.nextBoolean() ? PhysicsState.GRAVITY : 0))
                .controller(Controller.HOST)
                .position(Position.copyOf(muzzle))
                .build());
        server.apply(Launch.of(MISSILE, pick(creatures).id(), random.nextFloat(5, 50)));
    }

    private void removeMissile() {
        Entity missile = server.entity(MISSILE);
        if (missile != null) {
            server.remove(missile);
        }
    }

    private void revive(Entity creature) {
        if (creature.forward().equals(DEAD)) {
            server.order(creature, Movement.of(InterpretedState.READY));
        }
    }

    private void perform(Entity entity, MotionCommand command) {
        server.apply(Perform.builder(entity.id(), Perform.Kind.START)
                .command(command)
                .build());
    }

    private boolean isAstray(Entity creature) {
        return creature.position().distanceTo(server.entity(DOOR).position()) > ROAMING_RANGE;
    }

    private Position spot() {
        return onGround(pick(site.spots()));
    }

    private Position onGround(Position spot) {
        if (CellId.isInterior(spot.cell())) {
            return spot;
        }
        Pose above = new Pose().set(spot);
        above.setOrigin(spot.x(), spot.y(), 900);
        QueryResult ground = new QueryResult();
        if (server.queries().groundBelow(above, 1000, QueryFilter.NO_BODIES, ground) != QueryAnswer.HIT) {
            throw new IllegalStateException("The site " + site.name() + " has no ground at " + spot);
        }
        return Position.copyOf(ground.pose());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

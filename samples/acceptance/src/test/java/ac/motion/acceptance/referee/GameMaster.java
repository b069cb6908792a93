package ac.motion.acceptance.referee;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.space.Position;
import java.util.Set;
import java.util.SplittableRandom;

/** Does to a player at random all that a server may: changes its skills, orders, teleports, freezes and kills it. */
final class GameMaster {
    /** The other setup, whose table runs at 5 m/s. */
    static final int CREATURE = 0x02000002;

    private final Bout bout;
    private final MotionWorld world;
    private final Venue venue;
    private final boolean knowsSkills;
    private final SplittableRandom random;
    private final Entity monster;
    private Entity door;
    private Runnable undo = () -> {};
    private double next;

    GameMaster(Bout bout, Venue venue, boolean knowsSkills) {
        this.knowsSkills = knowsSkills;
        this.bout = bout;
        this.venue = venue;
        world = bout.server;
        random = bout.random.split();
        if (venue.hasDoorway) {
            door = world.spawn(door(venue.places.get(0)));
        }
        monster = world.spawn(Spawn.builder(3)
                .setup(random.nextBoolean() ? Fixtures.HUMAN : CREATURE)
                .position(venue.anyPlace(random))
                .controller(Controller.HOST)
                .build());
        changeSkills();
    }

    static Spawn door(Position at) {
        return Spawn.builder(2)
                .setup(0x02000015)
                .position(at)
                .physicsState(PhysicsState.HAS_PHYSICS_BSP | PhysicsState.REPORT_COLLISIONS)
                .traits(Set.of())
                .controller(Controller.HOST)
                .build();
    }

    void play() {
        if (world.time() < next) {
            return;
        }
        next = world.time() + random.nextDouble(0.5, 8);
        undo.run();
        undo = () -> {};
        boolean strayed = bout.player.position().distanceTo(venue.places.get(0)) > venue.extent();
        switch (strayed ? 0 : random.nextInt(venue == Venue.PLAINS ? 200 : 24)) {
            case 0, 1 -> world.place(bout.player, venue.anyPlace(random));
            case 2, 3, 4 -> changeSkills();
            case 5 -> world.order(bout.player, Movement.moveTo(venue.anyPlace(random)));
            case 6 -> charge();
            case 7 -> suspend(random.nextBoolean() ? PhysicsState.FROZEN : PhysicsState.HIDDEN);
            case 8 -> kill();
            case 9, 10 -> world.order(monster, Movement.moveToEntity(Bout.PLAYER));
            case 11, 12 -> world.order(monster, Movement.moveTo(venue.anyPlace(random)));
            case 13, 14, 15, 16 -> swingDoor();
            default -> {}
        }
    }

    private void changeSkills() {
        Skills skills = Skills.builder(Bout.PLAYER, random.nextInt(700), random.nextInt(700))
                .burden(random.nextInt(4) == 0 ? (float) random.nextDouble(2.2) : 0)
                .exhausted(random.nextInt(12) == 0)
                .build();
        if (knowsSkills) {
            bout.giveSkills(skills);
        } else {
            bout.giveSkillsToClient(skills);
        }
    }

    private void charge() {
        MoveParameters fast = MoveParameters.builder()
                .flags(MoveParameters.DEFAULT_FLAGS | MoveParameters.CAN_CHARGE | MoveParameters.STICKY)
                .speed(1.5f)
                .build();
        world.order(
                bout.player,
                Movement.moveToEntity(monster.id()).toBuilder().parameters(fast).build());
    }

    private void suspend(int bit) {
        world.apply(StateUpdate.of(Bout.PLAYER, PhysicsState.DEFAULT | bit));
        undo = () -> world.apply(StateUpdate.of(Bout.PLAYER, PhysicsState.DEFAULT));
    }

    private void kill() {
        world.order(bout.player, Fixtures.gait(MotionCommand.DEAD, 1));
        undo = () -> {
            world.place(bout.player, venue.anyPlace(random));
            world.order(bout.player, Fixtures.gait(MotionCommand.READY, 1));
        };
    }

    private void swingDoor() {
        if (door != null) {
            boolean open = door.forward().equals(MotionCommand.ON);
            world.order(door, Fixtures.gait(open ? MotionCommand.OFF : MotionCommand.ON, 1));
        }
    }
}

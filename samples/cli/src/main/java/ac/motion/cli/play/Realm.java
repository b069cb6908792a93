package ac.motion.cli.play;

import static ac.motion.api.command.MotionCommand.HAND_COMBAT;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.Transport;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.net.PlayerConnection;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's server. It follows the player's reports, works the door, and sends the monsters after the player. */
final class Realm implements AutoCloseable {
    static final int PLAYER = 0x50000001;
    static final Skills SKILLS = Skills.builder(PLAYER, 100, 100).build();

    private static final int DOOR = 0x70000001;
    private static final int FIRST_MONSTER = 0x80000001;
    private static final MotionCommand BLOW = MotionCommand.named("AttackHigh1");
    private static final Movement ON_GUARD =
            Movement.of(InterpretedState.builder().style(HAND_COMBAT).build());

    /** From how many metres the door can be used. */
    private static final float REACH = 4;

    /** How long the monsters give the player to look around, and then rest between two orders, in seconds. */
    private static final double HEAD_START = 3;

    private static final double REST = 1.1;

    private final MotionWorld world;
    private final StateFeed feed;
    private final Transport reports;
    private final PlayerConnection connection = new PlayerConnection(PLAYER);
    private final Entity player;
    private final @Nullable Entity door;

    /** Each monster, and the time at which it will next set off. */
    private final Map<Entity, Double> monsters = new LinkedHashMap<>();

    private boolean hunting = true;

    Realm(Venue venue) {
        world = venue.world(Profile.SMOOTH).listener(new Listener()).build();
        // Each link thins the positions out to its own cadence.
        feed = world.openFeed(0);
        reports = world.transport("ac-message");
        player = world.spawn(Spawn.builder(PLAYER)
                .name("You")
                .setup(venue.person())
                .position(venue.start())
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(Controller.REPORTS)
                .build());
        world.apply(SKILLS);
        door = venue.door() == null ? null : world.spawn(door(venue.door()));
        for (Position lair : venue.lairs()) {
            Entity monster = world.spawn(Spawn.builder(FIRST_MONSTER + monsters.size())
                    .name("Monster")
                    .setup(venue.person())
                    .position(lair)
                    .scale(0.85f + 0.15f * monsters.size())
                    .movement(ON_GUARD)
                    .controller(Controller.HOST)
                    .build());
            monsters.put(monster, HEAD_START);
        }
    }

    private static Spawn door(Position place) {
        return Spawn.builder(DOOR)
                .name("Door")
                .setup(Door.SETUP.id())
                .position(place)
                .traits(Set.of(Trait.PLACED_AS_IS))
                .physicsState(PhysicsState.HAS_PHYSICS_BSP | PhysicsState.REPORT_COLLISIONS)
                .controller(Controller.HOST)
                .build();
    }

    List<Entity> entities() {
        return world.entities();
    }

    void receive(byte[] report) {
        reports.accept(ByteBuffer.wrap(report), connection);
    }

    /** Runs the tick that ends at a time, and gives what clients are to be told. */
    List<MotionEvent> tick(double time) {
        monsters.forEach((monster, setsOff) -> {
            if (hunting && time >= setsOff && !monster.hasOrder()) {
                world.order(monster, Movement.navigateToEntity(PLAYER));
            }
        });
        world.advanceTo(time);
        List<MotionEvent> changes = new ArrayList<>();
        feed.sendChanges(changes::add);
        return changes;
    }

    void setHunting(boolean hunts) {
        if (hunting && !hunts) {
            List.copyOf(monsters.keySet()).forEach(monster -> world.order(monster, ON_GUARD));
        }
        hunting = hunts;
    }

    boolean isDoorInReach() {
        return door != null && door.position().distanceTo(player.position()) < REACH;
    }

    void useDoor() {
        if (door != null && isDoorInReach()) {
            MotionCommand other = door.forward().equals(MotionCommand.ON) ? MotionCommand.OFF : MotionCommand.ON;
            world.order(
                    door, Movement.of(InterpretedState.builder().forward(other).build()));
        }
    }

    @Override
    public void close() {
        world.close();
    }

    private final class Listener implements WorldListener {
        @Override
        public void orderFinished(Entity entity, MotionResult result) {
            monsters.replace(entity, world.time() + REST);
            if (result == MotionResult.SUCCESS) {
                world.apply(Perform.builder(entity.id(), Perform.Kind.START)
                        .command(BLOW)
                        .build());
            }
        }
    }
}

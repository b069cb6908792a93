package com.example.emulator;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.Transport;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Players are moved by their clients' reports, and monsters by orders: each chases a player who comes near. */
final class Emulator implements AutoCloseable {
    static final double TICK = 1.0 / 30;
    static final float SIGHT = 10;

    private final MotionWorld world = MotionWorld.builder().fixedStep(TICK).build();
    private final Transport packets = world.transport(ReportDecoder.ID);
    private final StateFeed feed = world.openFeed(1);
    private final List<Entity> players = new ArrayList<>();
    private final List<Entity> nearby = new ArrayList<>();
    private int lastId;

    Entity addMonster(Position at) {
        return world.spawn(
                Spawn.builder(++lastId).position(at).controller(Controller.HOST).build());
    }

    Login logIn(Position at) {
        players.add(world.spawn(Spawn.builder(++lastId)
                .position(at)
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(Controller.REPORTS)
                .build()));
        return new Login(lastId);
    }

    /** Network threads may call this. */
    void receive(Login from, byte[] packet) {
        packets.accept(ByteBuffer.wrap(packet), from);
    }

    /** Runs one tick, and gives the events that a real server would encode and send to its clients. */
    void tick(Consumer<MotionEvent> clients) {
        world.advance(TICK);
        for (Entity player : players) {
            for (Entity other : world.neighbours(player.position(), SIGHT, nearby)) {
                if (other.controller() == Controller.HOST && !other.hasOrder() && !isInReach(other, player)) {
                    world.order(other, Movement.moveToEntity(player.id()));
                }
            }
        }
        feed.sendChanges(clients);
    }

    private static boolean isInReach(Entity monster, Entity player) {
        return monster.position().distanceTo(player.position()) < 2;
    }

    @Override
    public void close() {
        world.close();
    }
}

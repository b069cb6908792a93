package com.example.consumer;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.api.spi.Provider;

/** Sends an entity to a place, and fails unless it gets there. That takes providers that this module never names. */
public final class Main {
    private static final int CELL = 0xA9B40013;

    private Main() {}

    public static void main(String[] args) {
        Position goal = Position.of(CELL, 68, 66, 20, 0);
        try (MotionWorld world = MotionWorld.builder().build()) {
            Entity walker = world.spawn(Spawn.builder(1)
                    .position(Position.of(CELL, 50, 50, 20, 0))
                    .controller(Controller.HOST)
                    .build());
            world.order(walker, Movement.moveTo(goal));
            while (walker.hasOrder() && world.time() < 60) {
                world.advance(1.0 / 60);
            }
            float reach = MoveParameters.DEFAULTS.distanceToObject() + walker.radius();
            if (walker.position().distanceTo(goal) > reach || walker.animation() == 0) {
                throw new IllegalStateException("It is at " + walker.position() + ", and plays " + walker.animation());
            }
            System.out.println(world.providers().stream().map(Provider::id).toList() + " arrived with the hash "
                    + Long.toHexString(world.stateHash()));
        }
    }
}

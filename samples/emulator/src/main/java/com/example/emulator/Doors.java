package com.example.emulator;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Perform;
import java.util.ArrayList;
import java.util.List;

/** Keeps the door open while a player is near it. Its animation makes it ethereal, and solid again. */
final class Doors {
    private static final MotionCommand OPEN = MotionCommand.named("On");
    private static final MotionCommand CLOSED = MotionCommand.named("Off");
    private static final float NEAR = 3;

    private final MotionWorld world;
    private final List<Entity> nearby = new ArrayList<>();

    Doors(MotionWorld world) {
        this.world = world;
    }

    void update() {
        Entity door = world.entity(ZonePlan.DOOR);
        if (door == null) {
            return;
        }
        boolean wanted =
                world.neighbours(door.position(), NEAR, nearby).stream().anyMatch(e -> e.has(Trait.PLAYER));
        if (wanted != door.forward().equals(OPEN)) {
            world.apply(Perform.builder(door.id(), Perform.Kind.START)
                    .command(wanted ? OPEN : CLOSED)
                    .build());
        }
    }
}

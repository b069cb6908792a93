package com.example.emulator;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.combat.Aim;
import ac.motion.api.combat.Blow;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.DropItem;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Spawn;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ClientViews;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Each monster goes for the nearest player who sees it. The brigand finds its way there and strikes, and the archer
 * shoots when nothing is in the way. A player cannot be hurt, and turns to strike back. One blow kills a monster,
 * which drops what it holds.
 */
final class Monsters implements WorldListener {
    private static final MotionCommand FISTS = MotionCommand.named("HandCombat");
    private static final MotionCommand PUNCH = MotionCommand.named("AttackMed1");
    private static final double THINK_SECONDS = 1;
    private static final float REACH = 2.2f;
    private static final float ARROW_SPEED = 20;
    private static final float ARROW_RADIUS = 0.1f;
    private static final int FIRST_ARROW = 0x71000000;
    private static final int ARROW_STATE = 0x28B48 | PhysicsState.GRAVITY;

    private final MotionWorld world;
    private final ClientViews views;
    private final Consumer<String> log;
    private final List<Entity> arrows = new ArrayList<>();
    private double lastThought;
    private int shots;

    Monsters(MotionWorld world, ClientViews views, Consumer<String> log) {
        this.world = world;
        this.views = views;
        this.log = log;
    }

    static boolean isArrow(Entity entity) {
        return (entity.id() & 0xFF000000) == FIRST_ARROW;
    }

    void think() {
        if (world.time() - lastThought < THINK_SECONDS) {
            return;
        }
        lastThought = world.time();
        arrows.stream()
                .filter(arrow -> (arrow.physicsState() & PhysicsState.MISSILE) == 0)
                .forEach(world::remove);
        arrows.removeIf(arrow -> arrow.presence() == Presence.REMOVED);
        living(ZonePlan.BRIGAND).ifPresent(brigand -> preyOf(brigand).ifPresent(prey -> close(brigand, prey)));
        living(ZonePlan.ARCHER).ifPresent(archer -> preyOf(archer).ifPresent(prey -> shoot(archer, prey)));
    }

    /** Whoever makes it, a blow lands when its animation says so. */
    @Override
    public void hookFired(Entity attacker, AnimationHook hook) {
        if (hook.type() != HookType.ATTACK) {
            return;
        }
        for (Entity struck : world.combat().struckBy(attacker, Blow.of(hook), new ArrayList<>())) {
            if (struck.has(Trait.PLAYER)) {
                log.accept(attacker.name() + " struck " + struck.name());
                world.order(struck, Movement.turnToEntity(attacker.id()));
            } else if (struck.has(Trait.CREATURE) && attacker.has(Trait.PLAYER)) {
                living(struck.id()).ifPresent(this::kill);
            }
        }
    }

    @Override
    public void orderFinished(Entity entity, MotionResult result) {
        if (entity.has(Trait.PLAYER) && result == MotionResult.SUCCESS) {
            punch(entity);
        }
    }

    @Override
    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        if (isArrow(entity) && other.has(Trait.PLAYER)) {
            log.accept("an arrow hit " + other.name());
        }
    }

    private Optional<Entity> living(int id) {
        return Optional.ofNullable(world.entity(id))
                .filter(monster -> !monster.forward().equals(MotionCommand.DEAD));
    }

    private Optional<Entity> preyOf(Entity monster) {
        return views.viewsOf(monster, new ArrayList<>()).stream()
                .filter(view -> view.sees(monster))
                .map(ClientView::player)
                .min(Comparator.comparingDouble(player -> player.position().distanceTo(monster.position())));
    }

    private void close(Entity brigand, Entity prey) {
        if (brigand.hasOrder()) {
            return;
        }
        if (brigand.position().distanceTo(prey.position()) > REACH) {
            world.order(
                    brigand,
                    Movement.navigateToEntity(prey.id()).toBuilder()
                            .style(FISTS)
                            .build());
        } else {
            punch(brigand);
        }
    }

    private void shoot(Entity archer, Entity prey) {
        Optional<Aim> aim = world.combat().aim(archer, prey, ARROW_SPEED, true);
        if (aim.isPresent() && isClear(aim.get())) {
            Spawn arrow = ZonePlan.thing(FIRST_ARROW + shots++ % 0x10000, "Arrow", 0x02000014)
                    .scale(ARROW_RADIUS)
                    .physicsState(ARROW_STATE)
                    .build();
            if (world.combat().shoot(archer, prey, arrow, ARROW_SPEED) == Outcome.APPLIED) {
                arrows.add(world.entity(arrow.id()));
            }
        }
    }

    private boolean isClear(Aim aim) {
        return aim.firstHit(world.queries(), ARROW_RADIUS, QueryFilter.SOLID_OBJECTS, new QueryResult())
                == QueryAnswer.CLEAR;
    }

    private void kill(Entity monster) {
        world.entities().stream()
                .filter(thing -> monster.equals(thing.parent()))
                .forEach(thing -> world.apply(DropItem.of(thing.id(), monster.id())));
        perform(monster, MotionCommand.DEAD);
        log.accept(monster.name() + " is dead");
    }

    private void punch(Entity attacker) {
        perform(attacker, FISTS);
        perform(attacker, PUNCH);
    }

    private void perform(Entity entity, MotionCommand command) {
        world.apply(Perform.builder(entity.id(), Perform.Kind.START)
                .command(command)
                .build());
    }
}

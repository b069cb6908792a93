package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Mover;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walls, doors, missiles and held things. The expected values come from the geometry, not from a trace. */
class ObstacleTest {
    private static final int PROPS = 0xA8B40001;
    private static final int BOULDER = 0x02000014;
    private static final int MISSILE =
            PhysicsState.MISSILE | PhysicsState.PATH_CLIPPED | PhysicsState.INELASTIC | PhysicsState.REPORT_COLLISIONS;
    private static final Movement RUN = Fixtures.gait(MotionCommand.RUN_FORWARD, 1);

    /** The longest step of a run at 16 ticks a second, in metres. */
    private static final float STEP = 0.27f;

    private final Diary diary = new Diary();
    private final MotionWorld world =
            Fixtures.world(Profile.RETAIL).listener(diary).build();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    @Tag(SteadyAllocation.TAG)
    void anOrderThroughAWallKeepsTryingUntilTheHostSeesThatItIsStalled() {
        Entity monster = world.spawn(Fixtures.human(1, Fixtures.at(PROPS, 60, 100, 20, 0))
                .controller(Controller.HOST)
                .build());
        world.order(monster, Movement.moveTo(Fixtures.at(PROPS, 60, 116, 20, 0)));
        Fixtures.tick(world, 16 * 60);

        assertThat(SteadyAllocation.ofWarm(() -> Fixtures.tick(world, 16 * 540)))
                .isZero();
        assertThat(monster.position().y()).isBetween(107.27f - STEP, 107.271f);
        assertThat(monster.hasOrder()).isTrue();
        assertThat(monster.orderStalledSeconds()).isGreaterThan(580);
        world.order(monster, Movement.of(InterpretedState.READY));
        assertThat(monster.hasOrder()).isFalse();
    }

    @Test
    void aClosedDoorStopsAMonsterUntilItOpens() {
        Entity door = door();
        Entity monster = world.spawn(Fixtures.human(2, Fixtures.flat(100, 96, 0))
                .controller(Controller.HOST)
                .build());
        world.order(monster, Movement.moveTo(Fixtures.flat(100, 106, 0)));

        Fixtures.tick(world, 48);
        assertThat(monster.position().y()).isBetween(99.42f - STEP, 99.421f);
        assertThat(diary.lines).containsOnlyOnce("2 meets 1");

        world.order(door, Fixtures.gait(MotionCommand.ON, 1));
        Fixtures.tick(world, 64);
        assertThat(isEthereal(door)).isTrue();
        assertThat(monster.position().y()).isGreaterThan(105);
        assertThat(monster.position().x()).isCloseTo(100, within(0.01f));
    }

    @Test
    void aDoorThatClosesOnSomebodyTurnsSolidOnlyOnceTheyHaveLeft() {
        Entity door = door();
        world.order(door, Fixtures.gait(MotionCommand.ON, 1));
        Fixtures.tick(world, 16);
        Entity idler = world.spawn(Fixtures.human(2, Fixtures.flat(100, 100, 0)).build());
        world.order(door, Fixtures.gait(MotionCommand.OFF, 1));

        Fixtures.tick(world, 48);
        assertThat(isEthereal(door)).isTrue();

        world.order(idler, RUN);
        Fixtures.tick(world, 16);
        assertThat(isEthereal(door)).isFalse();
    }

    @Test
    void aMissileStopsAtTheLastStepBeforeAWallAndIsSpent() {
        Entity arrow = world.spawn(missile(1, Fixtures.at(PROPS, 60, 100, 21.5f, 0))
                .velocity(new Vector3f(0, 20, 0))
                .build());

        Fixtures.tick(world, 16);

        // A tick's 1.25 m is 13 steps for a radius of 0.1 m, and the 80th would cut the wall's face at 107.75.
        assertThat(arrow.position().y()).isCloseTo(100 + 79 * 1.25f / 13, within(1e-3f));
        assertThat(arrow.position().z()).isEqualTo(21.5f);
        assertThat(arrow.physicsState() & PhysicsState.MISSILE).isZero();
        assertThat(diary.lines).containsExactly("1 hits the environment");
    }

    @Test
    void aLaunchedMissileFliesThroughABystanderAndHitsItsTarget() {
        world.spawn(Fixtures.human(1, Fixtures.flat(100, 105, 0)).build());
        Entity target =
                world.spawn(Fixtures.human(2, Fixtures.flat(100, 110, 0)).build());
        Entity bolt = world.spawn(
                missile(3, Fixtures.at(Fixtures.FLAT, 100, 100, 20.9f, 0)).build());
        diary.lines.clear();

        world.apply(Launch.of(bolt.id(), target.id(), 20));
        Fixtures.tick(world, 12);

        assertThat(diary.lines).containsExactly("3 meets 2", "2 meets 3");
        assertThat(bolt.position().y()).isBetween(110 - 0.58f - 0.1f, 110f);
        assertThat(bolt.physicsState() & PhysicsState.MISSILE).isZero();
    }

    @Test
    void onlyAMissileCanBeOverTheDeepSea() {
        Position atSea = Fixtures.at(0xB6B40001, 100, 100, 5, 0);
        Entity bolt =
                world.spawn(missile(1, atSea).velocity(new Vector3f(8, 0, 0)).build());
        Fixtures.tick(world, 16);

        assertThat(bolt.position().x()).isCloseTo(108, within(1e-3f));
        assertThat(world.spawn(Fixtures.human(2, atSea).build()).isInWorld()).isFalse();
    }

    @Test
    void whatIsHeldGoesAlongAndIsInNobodysWayUntilItIsPutDown() {
        Entity carrier = world.spawn(
                Fixtures.human(1, Fixtures.flat(100, 96, 0)).movement(RUN).build());
        Entity load = world.spawn(Spawn.builder(2)
                .setup(BOULDER)
                .traits(Set.of())
                .position(Fixtures.flat(100, 100, 0))
                .build());
        world.apply(Attach.of(load.id(), carrier.id(), 1, 0));

        Fixtures.tick(world, 32);
        assertThat(carrier.position().y()).isGreaterThan(103);
        assertThat(load.position().distanceTo(carrier.position())).isLessThan(2);

        world.place(load, Fixtures.flat(100, 110, 0));
        Fixtures.tick(world, 48);
        assertThat(carrier.position().y()).isLessThan(109);
        assertThat(diary.lines).containsOnlyOnce("1 meets 2");
    }

    @Test
    void bothAreToldWhenATouchBeginsAndWhenItHasBeenOverForASecond() {
        Entity other = world.spawn(Fixtures.human(1, Fixtures.flat(100, 100, 0)).build());
        Entity runner = world.spawn(
                Fixtures.human(2, Fixtures.flat(100, 97, 0)).movement(RUN).build());
        diary.lines.clear();
        while (diary.lines.isEmpty() && world.time() < 2) {
            Fixtures.tick(world, 1);
        }
        assertThat(diary.lines).containsExactly("2 meets 1", "1 meets 2");
        assertThat(other.position().y()).isEqualTo(100);

        diary.lines.clear();
        world.order(runner, Fixtures.gait(MotionCommand.WALK_FORWARD, -1));
        Fixtures.tick(world, 12);
        assertThat(diary.lines).isEmpty();
        Fixtures.tick(world, 32);
        assertThat(diary.lines).containsExactly("2 parts from 1", "1 parts from 2");
    }

    @Test
    void anImpactSaysWhoMovedHowFastAndWhoWasOnTheGround() {
        List<String> impacts = new ArrayList<>();
        world.addListener(new WorldListener() {
            @Override
            public void collisionBegan(Entity entity, Entity other, Impact impact) {
                impacts.add(entity.id() + (impact.isMover() ? " hits at " : " is hit at ")
                        + Math.round(impact.relativeVelocity().y()) + ", in contact: " + impact.wasInContact() + " and "
                        + impact.otherWasInContact());
            }
        });
        Entity target =
                world.spawn(Fixtures.human(1, Fixtures.flat(100, 110, 0)).build());
        Entity bolt = world.spawn(
                missile(2, Fixtures.at(Fixtures.FLAT, 100, 100, 21.2f, 0)).build());
        world.apply(Launch.of(bolt.id(), target.id(), 20));

        Fixtures.tick(world, 12);

        assertThat(impacts)
                .containsExactly(
                        "2 hits at 20, in contact: false and true", "1 is hit at 20, in contact: true and false");
    }

    @Test
    void aHiddenBodyIsStillInTheWayButIsNotReported() {
        world.spawn(Fixtures.human(1, Fixtures.flat(100, 100, 0)).build());
        world.apply(StateUpdate.of(1, PhysicsState.DEFAULT | PhysicsState.HIDDEN));
        Entity runner = world.spawn(
                Fixtures.human(2, Fixtures.flat(100, 97, 0)).movement(RUN).build());
        diary.lines.clear();

        Fixtures.tick(world, 32);

        assertThat(runner.position().y()).isBetween(99.04f - STEP, 99.041f);
        assertThat(diary.lines).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 0x01AB0108", "2, 0x01AB0100"})
    void aHouseAdmitsOnlyThePlayersThatTheHostSays(int id, int endsIn) {
        CollisionRules ownerOnly = new CollisionRules() {
            @Override
            public boolean admits(Mover player, int cell, int restriction) {
                return player.id() == 1;
            }
        };
        try (MotionWorld estate =
                Fixtures.world(Profile.RETAIL).collisionRules(ownerOnly).build()) {
            Entity player = estate.spawn(Fixtures.human(id, Position.of(0x01AB0100, 8, -10, 0.005f, 270))
                    .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                    .movement(RUN)
                    .build());

            Fixtures.tick(estate, 48);

            assertThat(player.position().cell()).isEqualTo(endsIn);
        }
    }

    private Entity door() {
        return world.spawn(Spawn.builder(1)
                .setup(0x02000015)
                .traits(Set.of())
                .physicsState(PhysicsState.REPORT_COLLISIONS)
                .position(Fixtures.flat(100, 100, 0))
                .build());
    }

    private static Spawn.Builder missile(int id, Position position) {
        return Spawn.builder(id)
                .setup(BOULDER)
                .scale(0.1f)
                .traits(Set.of())
                .physicsState(MISSILE)
                .position(position);
    }

    private static boolean isEthereal(Entity entity) {
        return (entity.physicsState() & PhysicsState.ETHEREAL) != 0;
    }
}

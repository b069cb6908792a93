package ac.motion.acceptance.host;

import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.command.MotionResult;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Place;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.event.Stick;
import ac.motion.api.event.Viewer;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostControlTest implements WorldListener {
    private static final int PROPS = 0xA8B40001;

    private final List<Object> heard = new ArrayList<>();
    private final MotionWorld world =
            Fixtures.world(Profile.RETAIL).listener(this).build();

    @Override
    public void reportFollowed(Entity entity, float shortfall) {
        heard.add(shortfall);
    }

    @Override
    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        heard.add(entity.id() + " met " + other.id());
    }

    @Override
    public void orderFinished(Entity entity, MotionResult result) {
        heard.add(entity.id() + " " + result);
    }

    @Override
    public void warning(String message) {
        heard.add(message);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aPlacementIsExactSlidingOrScattered() {
        Entity monster = spawn(1, Fixtures.flat(10, 10, 0), Controller.HOST);
        Position inPillar = Fixtures.at(PROPS, 84, 60, 20, 0);
        long before = world.stateHash();
        assertThat(world.apply(Place.builder(1, inPillar).slide(false).build())).isEqualTo(Outcome.NO_ROOM);
        assertThat(world.stateHash()).isEqualTo(before);
        assertThat(world.place(monster, inPillar)).isEqualTo(Outcome.APPLIED);
        assertThat(monster.position().y()).isCloseTo(61.333f, within(1e-3f));
        List<Position> spots = IntStream.of(1, 2, 1)
                .mapToObj(seed -> {
                    assertThat(world.apply(Place.builder(1, inPillar)
                                    .slide(false)
                                    .scatterAttempts(20)
                                    .scatterRange(3)
                                    .seed(seed)
                                    .build()))
                            .isEqualTo(Outcome.APPLIED);
                    return Position.copyOf(monster.position());
                })
                .toList();
        assertThat(spots.get(0)).isEqualTo(spots.get(2)).isNotEqualTo(spots.get(1));
        assertThat(spots)
                .allSatisfy(spot -> assertThat(spot.distanceTo(inPillar)).isBetween(0.75f + 0.479f, 4.25f));
    }

    @ParameterizedTest
    @EnumSource(MissingGeometry.class)
    void theRockAroundADungeonIsNoRoom(MissingGeometry policy) {
        Position inRock = Position.of(0x01AB0100, 10, -2, 0.005f, 0);
        Position corridor = Position.of(0x01AB0101, 20, -10, 0.005f, 0);
        try (MotionWorld dungeon = Fixtures.world(Profile.RETAIL)
                .missingGeometry(policy)
                .listener(this)
                .build()) {
            Spawn.Builder spawn = Fixtures.human(1, inRock).controller(Controller.HOST);
            assertThat(dungeon.apply(spawn.build())).isEqualTo(Outcome.NO_ROOM);
            Entity monster = dungeon.entity(1);
            assertThat(dungeon.place(monster, inRock)).isEqualTo(Outcome.NO_ROOM);

            for (int seed = 0; seed < 50; seed++) {
                Place scatter = Place.builder(1, corridor)
                        .scatterAttempts(50)
                        .scatterRange(6)
                        .seed(seed)
                        .build();
                assertThat(dungeon.apply(scatter)).isEqualTo(Outcome.APPLIED);
                assertThat(dungeon.queries().cellAt(monster.position()))
                        .isEqualTo(monster.position().cell());
            }
            assertThat(heard).singleElement().asString().contains("no room");
        }
    }

    @Test
    void aReportFromBeyondAWallLeavesTheBodyAtTheWall() {
        Entity player = spawn(1, Fixtures.at(PROPS, 60, 104, 20, 0), Controller.REPORTS);
        assertThat(report(Fixtures.at(PROPS, 60, 111, 20.005f, 0))).isEqualTo(Outcome.BLOCKED);
        // The wall's face is at 107.75, the radius is 0.48, and a sweep stops up to one radius short.
        assertThat(player.position().y()).isBetween(107.75f - 2 * 0.48f, 107.75f - 0.48f);
        assertThat((float) heard.get(0)).isCloseTo(111 - player.position().y(), within(1e-3f));
    }

    @Test
    void anHonestReportIsReachedOverHillsAndRaisesItsCollisions() {
        Entity player = spawn(1, Fixtures.at(0xAAB40001, 30, 10, 21.67f, 0), Controller.REPORTS);
        world.spawn(Fixtures.human(2, Fixtures.at(0xAAB40001, 30, 15, 22.5f, 0))
                .physicsState(PhysicsState.DEFAULT | PhysicsState.ETHEREAL)
                .build());
        assertThat(report(Fixtures.at(0xAAB40001, 30, 20, 23.505f, 45))).isEqualTo(Outcome.APPLIED);
        assertThat(player.position().heading()).isCloseTo(45, within(1e-3f));
        assertThat(heard).contains("1 met 2", "2 met 1");
    }

    @Test
    void aReportFromBeforeATeleportIsStale() {
        Entity player = spawn(1, Fixtures.flat(10, 10, 0), Controller.REPORTS);
        world.place(player, Fixtures.flat(100, 100, 0));
        assertThat(report(Fixtures.flat(10, 11, 0))).isEqualTo(Outcome.STALE);
    }

    @Test
    void aReportedJumpIsTurnedIntoWorldAxes() {
        Entity player = spawn(1, Fixtures.flat(10, 10, 90), Controller.REPORTS);
        world.apply(Jump.builder(1, 1)
                .position(Fixtures.flat(10, 10, 90))
                .velocity(new Vector3f(0, 4, 4.9f))
                .build());
        Fixtures.tick(world, 8);
        assertThat(player.position().distanceTo(Fixtures.at(Fixtures.FLAT, 12, 10, 21.23f, 0)))
                .isLessThan(0.01f);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, PhysicsState.GRAVITY})
    void aMissileMeetsItsRunningTargetAndPassesOthers(int gravity) {
        Entity target = spawn(1, Fixtures.flat(50, 70, 90), Controller.HOST);
        world.order(target, Fixtures.gait(RUN_FORWARD, 1));
        Fixtures.tick(world, 16);
        spawn(3, Fixtures.flat(54, 52, 0), Controller.HOST);
        world.spawn(Spawn.builder(2)
                .traits(Set.of())
                .physicsState(PhysicsState.REPORT_COLLISIONS | PhysicsState.MISSILE | gravity)
                .position(Fixtures.at(Fixtures.FLAT, 53.5f, 50, 21, 0))
                .build());
        assertThat(world.apply(Launch.of(2, 1, 25))).isEqualTo(Outcome.APPLIED);
        Fixtures.tick(world, 16);
        assertThat(heard).containsExactly("2 met 1", "1 met 2");
    }

    @Test
    void aTeleportEndsOrdersSticksCatchingUpAndTheLeash() {
        Entity walker = spawn(1, Fixtures.flat(10, 10, 0), Controller.SERVER);
        Entity chaser = spawn(2, Fixtures.flat(20, 10, 0), Controller.SERVER);
        Entity clinger = spawn(3, Fixtures.flat(10, 8, 0), Controller.SERVER);
        world.order(walker, Movement.moveTo(Fixtures.flat(10, 50, 0)));
        world.order(chaser, Movement.moveToEntity(1));
        world.apply(Stick.of(3, 1));
        world.apply(PositionUpdate.builder(1, Fixtures.flat(10, 30, 0)).build());
        world.apply(Constrain.of(1, Fixtures.flat(10, 10, 0), 0, 0));
        assertThat(clinger.isStuck()).isTrue();
        // Onto the chaser, so that the placement has to slide.
        world.apply(PositionUpdate.builder(1, Fixtures.flat(20, 10, 0))
                .stamps(Stamps.NONE.with(Stamp.TELEPORT, 1))
                .build());
        assertThat(heard).contains("1 TELEPORTED", "2 TARGET_GONE");
        assertThat(clinger.isStuck()).isFalse();
        Position placed = Position.copyOf(walker.position());
        assertThat(placed.distanceTo(chaser.position())).isBetween(0.95f, 1.5f);
        Fixtures.tick(world, 16);
        assertThat(walker.position().distanceTo(placed))
                .as("only the stopping step")
                .isLessThan(1.1f);
        world.order(walker, Fixtures.gait(RUN_FORWARD, 1));
        Fixtures.tick(world, 32);
        assertThat(walker.position().distanceTo(placed)).isGreaterThan(7);
    }

    @Test
    void aNearPositionIsCaughtUpWithAndAFarOneSnaps() {
        spawn(1, Fixtures.flat(10, 10, 0), Controller.SERVER);
        Entity near = spawn(2, Fixtures.flat(105, 10, 0), Controller.SERVER);
        Entity far = spawn(3, Fixtures.flat(107, 10, 0), Controller.SERVER);
        world.apply(Viewer.of(1));
        Fixtures.tick(world, 1);
        world.apply(PositionUpdate.builder(2, Fixtures.flat(105, 13, 0)).build());
        world.apply(PositionUpdate.builder(3, Fixtures.flat(107, 13, 0)).build());
        assertThat(far.position().y()).isEqualTo(13);
        Fixtures.tick(world, 1);
        assertThat(near.position().y()).isCloseTo(10.5f, within(1e-3f));
    }

    private Outcome report(Position position) {
        return world.apply(PositionReport.of(1, position, true).withStamps(Stamps.NONE.with(Stamp.TELEPORT, 0)));
    }

    private Entity spawn(int id, Position position, Controller controller) {
        return world.spawn(Fixtures.human(id, position).controller(controller).build());
    }
}

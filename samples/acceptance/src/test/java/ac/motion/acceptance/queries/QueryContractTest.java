package ac.motion.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Setup;
import ac.motion.api.collision.Mover;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.query.WalkResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class QueryContractTest {
    private static final Setup HUMAN = GameFiles.open(Fixtures.DAT).setup(Fixtures.HUMAN);
    private static final Position HERE = Fixtures.flat(100, 100, 0);
    private static final Vector3fc PATH = new Vector3f(-20, 1, -1);
    private static final Vector3fc LEAP = new Vector3f(-6, 1, 4);
    private static final QueryFilter ALL = QueryFilter.ALL_BODIES;
    private static final Position[] PLACES = {
        QueriesTest.at("AAB4 4 60 23"), QueriesTest.at("A8B4002E 139 132 21"), QueriesTest.at("01AB0100 14 -10 1")
    };

    private final MotionWorld world = Fixtures.world(Profile.RETAIL).build();
    private final QueryResult result = new QueryResult();
    private final WalkResult walked = new WalkResult();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void queriesAndLoadingChangeNeitherTheHashNorWhatHappensNext() {
        try (MotionWorld undisturbed = Fixtures.world(Profile.RETAIL).build()) {
            populate(world);
            populate(undisturbed);
            for (int tick = 0; tick < 32; tick++) {
                askEverything();
                assertThat(world.pin(0xB0B4FFFF)).isTrue();
                assertThat(world.preload(0xA7B4FFFF)).isFalse();
                world.unpin(0xB0B4FFFF);
                assertThat(world.stateHash()).isEqualTo(undisturbed.stateHash());
                Fixtures.tick(world, 1);
                Fixtures.tick(undisturbed, 1);
            }
        }
    }

    @Test
    @Tag(SteadyAllocation.TAG)
    void queriesAllocateNothing() {
        populate(world);

        assertThat(SteadyAllocation.of(this::askEverything)).isZero();
    }

    @Test
    void aValueThatIsNotFiniteOrIsBeyondItsLimitIsNamed() {
        Queries queries = world.queries();
        Pose broken = new Pose().set(HERE);
        broken.setOrigin(Float.NaN, 0, 0);

        refused("position", () -> queries.cellAt(broken));
        refused("position", () -> queries.lineOfSight(HERE, new Pose(), ALL));
        refused("distance", () -> queries.lineOfSight(HERE, PLACES[2], ALL));
        refused("length", () -> queries.ray(HERE, new Vector3f(0, Float.NaN, 0), ALL, result));
        refused("length", () -> queries.ray(HERE, new Vector3f(0, 2001, 0), ALL, result));
        refused("radius", () -> queries.sweepSphere(HERE, PATH, -1, ALL, result));
        refused("depth", () -> queries.groundBelow(HERE, Float.POSITIVE_INFINITY, ALL, result));
        refused("scale", () -> queries.findRoom(HUMAN, 0, HERE, true, ALL, result));
        Mover walker = world.spawn(Fixtures.human(1, HERE).build()).mover();
        refused("distance", () -> queries.walk(walker, HERE, PLACES[2], 0, ALL, walked));
        refused("tolerance", () -> queries.walkStraight(walker, HERE, HERE, Float.NaN, ALL, walked));
        refused("speed", () -> queries.fly(walker, HERE, new Vector3f(51, 0, 0), 1, ALL, walked));
        refused("time", () -> queries.fly(walker, HERE, LEAP, 31, ALL, walked));
        refused("0xA9B40050", () -> world.pin(0xA9B40050));
    }

    @Test
    void onlyTheOwnerMayAsk() {
        Queries queries = world.queries();

        assertThatThrownBy(
                        () -> CompletableFuture.runAsync(() -> queries.cellAt(HERE), task -> new Thread(task).start())
                                .join())
                .hasCauseInstanceOf(IllegalStateException.class)
                .hasMessageContaining("belongs to the thread");
    }

    @Test
    void aFilterMayNotQueryAndLeavesNoHarmIfItTries() {
        Queries queries = world.queries();
        world.spawn(Fixtures.human(1, HERE).build());

        assertThatThrownBy(() -> queries.findRoom(HUMAN, 1, HERE, false, body -> queries.cellAt(HERE) != 0, result))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("filter");
        assertThat(queries.findRoom(HUMAN, 1, HERE, false, ALL, result)).isEqualTo(QueryAnswer.HIT);
    }

    @Test
    void withoutTheCollisionModuleThereIsNoGeometry() {
        try (MotionWorld bare =
                Fixtures.world(Profile.RETAIL).without("collision").build()) {
            Queries queries = bare.queries();

            assertThat(List.of(
                            queries.ray(HERE, PATH, ALL, result),
                            queries.lineOfSight(HERE, HERE, ALL),
                            queries.groundBelow(HERE, 1, ALL, result),
                            queries.findRoom(HUMAN, 1, HERE, true, ALL, result)))
                    .containsOnly(QueryAnswer.NO_GEOMETRY);
            assertThat(queries.cellAt(HERE)).isEqualTo(CellId.NOWHERE);
            assertThat(bare.pin(HERE.cell())).isFalse();
        }
    }

    private static void populate(MotionWorld world) {
        for (int i = 0; i < 12; i++) {
            world.spawn(Fixtures.human(i + 1, PLACES[i % PLACES.length])
                    .movement(Fixtures.gait(MotionCommand.RUN_FORWARD, 0.2f * (i + 1)))
                    .build());
        }
    }

    private void askEverything() {
        Queries queries = world.queries();
        for (Position place : PLACES) {
            queries.ray(place, PATH, QueryFilter.NO_BODIES, result);
            queries.lineOfSight(place, result.pose(), QueryFilter.SOLID_OBJECTS);
            queries.sweepSphere(place, PATH, 0.4f, ALL, result);
            queries.groundBelow(place, 50, ALL, result);
            queries.cellAt(place);
            queries.findRoom(HUMAN, 1.2f, place, true, ALL, result);
            Mover walker = world.entities().get(0).mover();
            queries.groundBelow(place, 50, ALL, result);
            queries.fly(walker, result.pose(), LEAP, 3, ALL, walked);
            queries.walk(walker, walked.pose(), result.pose(), 0, ALL, walked);
            queries.walkStraight(walker, walked.pose(), place, 1, ALL, walked);
        }
    }

    private static void refused(String named, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(named);
    }
}

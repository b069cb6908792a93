package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Landblock;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies on terrain, in water and among scenery. The expected values come from the geometry, not from a trace. */
class GroundTest {
    private static final Movement RUN = Fixtures.gait(MotionCommand.RUN_FORWARD, 1);

    private final Diary diary = new Diary();
    private final MotionWorld world =
            Fixtures.world(Profile.RETAIL).listener(diary).build();

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest
    @CsvSource({"48.3, true", "48.5, false"})
    void aFallEndsInALandingOnlyOnAWalkableSlope(double degrees, boolean lands) {
        float rise = (float) (24 * Math.tan(Math.toRadians(degrees)));
        EditedWorld slope = new EditedWorld() {
            @Override
            public Landblock landblock(int cell) {
                Landblock.Builder block = Landblock.builder(cell);
                IntStream.range(0, 81).forEach(vertex -> block.height(vertex / 9, vertex % 9, rise * (vertex / 9)));
                return block.build();
            }
        };
        try (MotionWorld tilted = slope.builder().listener(diary).build()) {
            Entity body = tilted.spawn(Fixtures.human(1, Fixtures.at(Fixtures.FLAT, 108, 100, 4.5f * rise + 2, 0))
                    .build());
            for (int tick = 0; tick < 32 && !body.inContact(); tick++) {
                Fixtures.tick(tilted, 1);
            }

            assertThat(body.inContact()).isTrue();
            assertThat(body.onWalkable()).isEqualTo(lands);
            assertThat(diary.lines.contains("1 lands")).isEqualTo(lands);
        }
    }

    @Test
    void aRunnerStaysOnTheGroundAcrossALandblockBorderAndBack() {
        Entity runner = world.spawn(
                Fixtures.human(1, Fixtures.flat(180, 60, 90)).movement(RUN).build());
        diary.lines.clear();
        runOnWalkable(runner, 240);
        assertThat(CellId.landblock(runner.position().cell())).isEqualTo(0xAAB4FFFF);
        assertThat(runner.position().z()).isGreaterThan(27);

        world.order(runner, Movement.moveTo(Fixtures.flat(170, 60, 0)));
        runOnWalkable(runner, 600);

        assertThat(runner.position().distanceTo(Fixtures.flat(170, 60, 0))).isLessThan(1.5f);
        assertThat(diary.lines).isEmpty();
    }

    @Test
    void aWaderSinksByTheDepthOfTheNearestCorners() {
        Entity wader = world.spawn(Fixtures.human(1, Fixtures.at(0xB2B40001, 40.01f, 100, 20, 90))
                .movement(RUN)
                .build());
        diary.lines.clear();

        while (wader.position().x() < 150 && world.time() < 60) {
            runOnWalkable(wader, 1);
            // The vertices from 72 to 120 are wet.
            float fromMiddle = Math.abs(wader.position().x() - 96);
            float shore = fromMiddle < 36 ? 0.45f : fromMiddle < 48 ? 0.1f : 0;
            assertThat(wader.position().z()).isCloseTo(20.005f - (fromMiddle < 24 ? 0.9f : shore), within(1e-3f));
        }
        assertThat(wader.position().x()).isGreaterThan(150);
        assertThat(diary.lines).isEmpty();
    }

    @Test
    void aCellarHasNoTerrainInIt() {
        EditedWorld buried = new EditedWorld() {
            @Override
            public Landblock landblock(int cell) {
                Landblock.Builder block = Landblock.builder(cell);
                IntStream.range(0, 81).forEach(vertex -> block.height(vertex / 9, vertex % 9, 22));
                FILES.landblock(0xA8B4FFFF).buildings().forEach(block::addBuilding);
                return cell == 0xA8B4FFFF ? block.interiorCount(2).build() : null;
            }
        };
        try (MotionWorld cellar = buried.builder().build()) {
            Entity runner = cellar.spawn(Fixtures.human(1, Position.of(0xA8B40101, 133, 129, 20.005f, 0))
                    .movement(RUN)
                    .build());
            Fixtures.tick(cellar, 24);
            QueryResult floor = new QueryResult();
            cellar.queries()
                    .groundBelow(Position.of(0xA8B40100, 135.8f, 132, 22.3f, 0), 9, QueryFilter.NO_BODIES, floor);

            assertThat(runner.position().y()).isGreaterThan(133);
            assertThat(runner.position().z()).isCloseTo(20.005f, within(1e-3f));
            assertThat(floor.pose().z()).isCloseTo(20, within(1e-3f));
        }
    }

    @Test
    void aScaledTreeStopsARunnerAtItsScaledRadius() {
        Position tree = Fixtures.at(0xB0B40001, 6.994f, 128.854f, 20.005f, 0);
        Entity runner = world.spawn(Fixtures.human(1, Fixtures.at(0xB0B40001, 6.994f, 125, 20, 0))
                .movement(RUN)
                .build());

        float nearest = Float.MAX_VALUE;
        for (int tick = 0; tick < 32; tick++) {
            runOnWalkable(runner, 1);
            nearest = Math.min(nearest, runner.position().distanceTo(tree));
        }

        float touching = 0.75f * 0.9056f + 0.48f;
        assertThat(nearest).isBetween(touching - 1e-3f, touching + 0.27f);
    }

    @Test
    void aScaledStumpIsStoodOnAtItsScaledHeight() {
        Entity body = world.spawn(
                Fixtures.human(1, Fixtures.at(0xB0B40001, 9, 87, 21, 0)).build());

        assertThat(body.position().z()).isCloseTo(20.005f + 0.4f * 1.1974f, within(1e-3f));
        assertThat(body.onWalkable()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    void anItemThatAppearsInTheAirFallsAndComesToRest(String profile) {
        try (MotionWorld items =
                Fixtures.world(Profile.find(profile).orElseThrow()).build()) {
            Entity item = items.spawn(Spawn.builder(1)
                    .setup(0x02000014)
                    .scale(0.2f)
                    .traits(Set.of())
                    .position(Fixtures.at(Fixtures.FLAT, 100, 100, 21, 0))
                    .build());
            assertThat(item.position().z()).isEqualTo(21);

            Fixtures.tick(items, 48);

            assertThat(item.position().z()).isCloseTo(20, within(1e-3f));
            assertThat(item.onWalkable()).isTrue();
            assertThat(item.velocity(new Vector3f()).length()).isZero();
        }
    }

    private void runOnWalkable(Entity body, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            Fixtures.tick(world, 1);
            assertThat(body.onWalkable()).as("walkable at %s", body.position()).isTrue();
        }
    }
}

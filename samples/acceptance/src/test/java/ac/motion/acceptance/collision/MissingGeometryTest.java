package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.body.Presence;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissingGeometryTest {
    private static final Movement RUN = Fixtures.gait(MotionCommand.RUN_FORWARD, 1);

    private final Diary diary = new Diary();

    @ParameterizedTest
    @EnumSource(MissingGeometry.class)
    void anAbsentLandblockFollowsTheSetting(MissingGeometry setting) {
        try (MotionWorld world = Fixtures.world(Profile.RETAIL)
                .missingGeometry(setting)
                .listener(diary)
                .build()) {
            Entity runner = world.spawn(Fixtures.human(1, Fixtures.at(0xA8B40001, 4, 100, 20, 270))
                    .movement(RUN)
                    .build());
            double border = runner.position().worldX() - 4;

            Fixtures.tick(world, 64);

            check(setting, runner, border - runner.position().worldX(), 20.005f);
        }
    }

    @ParameterizedTest
    @EnumSource(MissingGeometry.class)
    void aPortalThatLeadsNowhereFollowsTheSetting(MissingGeometry setting) {
        EditedWorld withoutCorridor = new EditedWorld() {
            @Override
            public InteriorCell interior(int cell) {
                return cell == 0x01AB0101 ? null : super.interior(cell);
            }
        };
        try (MotionWorld world = withoutCorridor
                .builder()
                .missingGeometry(setting)
                .listener(diary)
                .build()) {
            Entity runner = world.spawn(Fixtures.human(1, Position.of(0x01AB0100, 11, -10, 0.005f, 90))
                    .movement(RUN)
                    .build());

            Fixtures.tick(world, 64);

            check(setting, runner, runner.position().x() - 15, 0.005f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    void serverPositionsLeadARunnerOnOverTheFallbackGround(String profile) {
        try (MotionWorld world = Fixtures.world(Profile.find(profile).orElseThrow())
                .listener(diary)
                .build()) {
            Entity runner = world.spawn(Fixtures.human(1, Fixtures.at(0xA8B40001, 10, 100, 20, 270))
                    .movement(RUN)
                    .build());
            diary.lines.clear();
            Position server = null;
            for (int second = 1; second <= 60; second++) {
                Fixtures.tick(world, 16);
                server = Fixtures.at(0xA8B40001, 10 - 4 * second, 100, 20.005f, 270);
                world.apply(PositionUpdate.builder(1, server).grounded(true).build());
            }

            assertThat(runner.position().distanceTo(server)).isLessThan(1);
            assertThat(diary.warnings).hasSize(1);
            assertThat(diary.lines).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {5, 19.5f, 21, 40})
    void aRunnerFindsTheRealGroundAgainFromAFallbackGroundAtAnyHeight(float height) {
        try (MotionWorld world = Fixtures.world(Profile.RETAIL).build()) {
            Entity runner = world.spawn(Fixtures.human(1, Fixtures.at(0xA7B40001, 188, 100, height, 90))
                    .movement(RUN)
                    .build());

            Fixtures.tick(world, 96);

            assertThat(CellId.landblock(runner.position().cell())).isEqualTo(0xA8B4FFFF);
            assertThat(runner.position().x()).isGreaterThan(10);
            assertThat(runner.position().z()).isCloseTo(20.005f, within(1e-3f));
        }
    }

    private void check(MissingGeometry setting, Entity runner, double metresBeyond, float floor) {
        switch (setting) {
            case FALLBACK_GROUND -> assertThat(metresBeyond).isGreaterThan(10);
            case LOSE -> assertThat(metresBeyond).isBetween(0.0, 0.27);
            case REFUSE -> assertThat(metresBeyond).isBetween(-0.27, 0.001);
        }
        assertThat(runner.presence()).isEqualTo(setting == MissingGeometry.LOSE ? Presence.LOST : Presence.PLACED);
        assertThat(runner.position().z()).isCloseTo(floor, within(1e-3f));
        assertThat(diary.warnings).filteredOn(text -> text.contains("geometry")).hasSize(1);
    }
}

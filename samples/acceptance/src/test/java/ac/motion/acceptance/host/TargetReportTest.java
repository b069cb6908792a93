package ac.motion.acceptance.host;

import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.space.Frame;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.Sticker;
import ac.motion.api.spi.TargetReport;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Watches a runner from a plugin, and notes each report as "time: actual y / predicted y". */
@Contributes(stage = Stage.STICKY)
class TargetReportTest implements AdjustOffsetContributor, Sticker {
    private final List<String> reports = new ArrayList<>();
    private float lead;
    private int watched = 1;

    @ParameterizedTest
    @CsvSource({
        "1, 20, 0, 0: 10 / 10; 0.5: 12 / 12; 1: 14 / 14; 1.5: 15 / 15",
        "1, 20, 2, 0: 10 / 10; 0.5: 12 / 20; 1: 14 / 22; 1.5: 15 / 15",
        "0.1875, 40, 0, 0: 10 / 10; 1: 10.75 / 10.75; 2: 11.5 / 11.5"
    })
    void aTargetReportsWhenItsPredictionHasMoved(float speed, int movingTicks, float leadSeconds, String expected) {
        lead = leadSeconds;
        try (MotionWorld world = watching()) {
            world.order(world.entity(1), Fixtures.gait(RUN_FORWARD, speed));
            Fixtures.tick(world, movingTicks);
            world.order(world.entity(1), Fixtures.gait(READY, 1));
            Fixtures.tick(world, 40 - movingTicks);
        }
        assertThat(String.join("; ", reports)).isEqualTo(expected);
    }

    @Test
    void aTargetThatDoesNotExistTimesOutOnce() {
        watched = 99;
        try (MotionWorld world = watching()) {
            Fixtures.tick(world, 16 * 30);
        }
        assertThat(reports).containsExactly("10.5: gone");
    }

    private MotionWorld watching() {
        MotionWorld world = MotionWorld.builder().withoutDiscovery().with(this).build();
        world.spawn(Spawn.builder(1).position(Fixtures.flat(10, 10, 0)).build());
        world.spawn(Spawn.builder(2).position(Fixtures.flat(20, 10, 0)).build());
        world.apply(Stick.of(2, 1));
        return world;
    }

    @Override
    public void stickTo(AdjustContext body, int target, float targetRadius) {
        body.watch(watched, 0.5f, lead);
    }

    @Override
    public void targetReported(AdjustContext body, TargetReport report) {
        reports.add(text(body.now()) + ": "
                + (report.isPresent()
                        ? text(report.position().y()) + " / "
                                + text(report.predicted().y())
                        : "gone"));
    }

    private static String text(double value) {
        return String.format(Locale.ROOT, "%.2f", value).replaceAll("\\.?0+$", "");
    }

    @Override
    public String id() {
        return "watcher";
    }

    @Override
    public PerEntity<OffsetAdjuster> open(WorldContext world) {
        return () -> this;
    }

    @Override
    public void unstick(AdjustContext body) {}

    @Override
    public boolean isStuck() {
        return false;
    }

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {}

    @Override
    public OffsetAdjuster copy() {
        return this;
    }

    @Override
    public void hash(StateHash hash) {}
}

package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.state.StateHash;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hashes of assets, which have no equality of their own. */
final class Fingerprints {
    private static final int THREADS = 3;

    private Fingerprints() {}

    /** Fails unless two worlds' sources give the same hash, on this thread and on several others at once. */
    static <S> void requireSteady(
            Consumer<WorldBuilder> settings, Function<WorldContext, S> opener, Function<S, Long> fingerprint) {
        Set<Long> seen = new HashSet<>();
        MotionWorlds.withSource(settings, opener, source -> seen.add(fingerprint.apply(source)));
        MotionWorlds.withSource(
                settings,
                opener,
                source -> Stream.generate(() -> CompletableFuture.supplyAsync(
                                () -> fingerprint.apply(source), work -> new Thread(work).start()))
                        .limit(THREADS)
                        .toList()
                        .forEach(result -> seen.add(result.join())));
        assertEquals(
                1,
                seen.size(),
                "The same id gave different data. Make each record from its id alone, and guard any cache against"
                        + " threads.");
    }

    static void add(StateHash hash, MotionTable table) {
        List<MotionCommand> commands = commands();
        List<MotionCommand> styles = commands.stream()
                .filter(style -> style.isNone() || table.defaultSubstate(style) != null)
                .toList();
        hash.add(table.id()).add(table.defaultStyle());
        for (MotionCommand style : styles) {
            hash.add(Objects.requireNonNullElse(table.defaultSubstate(style), MotionCommand.INVALID));
            for (MotionCommand from : commands) {
                add(hash, table.cycle(style, from));
                add(hash, table.modifier(style, from));
                if (from.isNone() || table.cycle(style, from) != null) {
                    commands.forEach(to -> add(hash, table.link(style, from, to)));
                }
            }
        }
    }

    static void add(StateHash hash, Setup setup) {
        hash.add(setup.id()).add(setup.height()).add(setup.radius()).add(setup.partCount());
        hash.add(setup.stepUpHeight()).add(setup.stepDownHeight()).add(setup.defaultTable());
        setup.spheres()
                .forEach(ball -> hash.add(ball.x()).add(ball.y()).add(ball.z()).add(ball.radius()));
        for (Cylinder cylinder : setup.cylinders()) {
            hash.add(cylinder.x()).add(cylinder.y()).add(cylinder.z());
            hash.add(cylinder.radius()).add(cylinder.height());
        }
    }

    static void add(StateHash hash, Landblock block) {
        for (int i = 0; i < Landblock.VERTICES_ACROSS; i++) {
            for (int j = 0; j < Landblock.VERTICES_ACROSS; j++) {
                hash.add(block.height(i, j)).add(block.terrain(i, j));
            }
        }
        hash.add(block.buildings().size()).add(block.interiorCount());
        block.statics().forEach(object -> hash.add(object.setupId()).add(object.frame()));
    }

    static void add(StateHash hash, InteriorCell cell) {
        hash.add(cell.frame()).add(cell.volume().size()).add(cell.visibleCellCount());
        cell.portals().forEach(portal -> hash.add(portal.cell()));
        cell.statics().forEach(object -> hash.add(object.setupId()).add(object.frame()));
    }

    private static void add(StateHash hash, @Nullable MotionData data) {
        hash.add(data != null);
        if (data == null) {
            return;
        }
        hash.add(data.velocity()).add(data.omega()).add(data.clearsModifiers()).add(data.onlyFromDefault());
        for (AnimationRange range : data.animations()) {
            hash.add(range.lowFrame()).add(range.highFrame()).add(range.frameRate());
            Animation animation = range.animation();
            for (int frame = 0; animation != null && frame < animation.frameCount(); frame++) {
                hash.add(animation.id())
                        .add(animation.rootMotion(frame))
                        .add(animation.hooks(frame).size());
            }
        }
    }

    private static List<MotionCommand> commands() {
        return IntStream.rangeClosed(0, 0xFFFF)
                .mapToObj(MotionCommand::ofIndex)
                .distinct()
                .toList();
    }
}

package ac.motion.cli.viewer;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Counters;
import ac.motion.api.entity.InputObserver;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.profile.Profile;
import ac.motion.cli.referee.Refereeing;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The page of a replay: a world beside a twin with another profile. The twin is given the world's input as it takes
 * effect, so the file is read once and may be a pipe.
 */
public final class ReplayPage implements AutoCloseable {
    private final MotionWorld world;
    private final MotionWorld twin;
    private final Refereeing referee;
    private final PageScene scene;
    private final Run run;
    private final Run twinRun;

    /** Starts to watch a new world. The builder has that world's settings, and is given another profile. The page closes the referee. */
    public ReplayPage(String file, MotionWorld world, WorldBuilder alike, Refereeing referee) {
        this.referee = referee;
        this.world = world;
        Profile other = world.profile().name().equals(Profile.RETAIL.name()) ? Profile.SMOOTH : Profile.RETAIL;
        twin = alike.profile(other).build();
        // A page gets passed around, so it does not tell where the file was kept.
        String name = new File(file).getName();
        scene = new PageScene(name, "", world.profile().name() + " beside " + other.name() + ", on the same input");
        run = scene.record(world);
        twinRun = scene.record(twin);
        world.addInputObserver(new Mirror());
    }

    /** Call this after each of the world's ticks. */
    public void ticked() {
        run.sample();
        twinRun.sample();
    }

    /** Writes the page, with a map of the places in it if there is geometry. */
    public void write(OutputStream out, @Nullable GeometrySource geometry, Consumer<String> warnings)
            throws IOException {
        addFigures(run, world.counters());
        addFigures(twinRun, twin.counters());
        if (geometry != null) {
            scene.survey(geometry, warnings);
        }
        Page.write("replay", List.of(scene), out);
    }

    private static void addFigures(Run run, Counters counters) {
        run.addWorldFigure("corrections", Long.toString(counters.get(Counter.CORRECTIONS)));
        run.addWorldFigure("mean size", String.format(Locale.ROOT, "%.2f m", counters.meanCorrection()));
        run.addWorldFigure("blips", Long.toString(counters.get(Counter.BLIPS)));
    }

    @Override
    public void close() {
        twin.close();
        referee.close();
    }

    private final class Mirror implements InputObserver {
        @Override
        public void applying(double time, MotionEvent event) {
            scene.heard(time, event);
            twin.apply(event);
            referee.take(time, event).forEach(charge -> scene.found(time, charge.id(), charge.finding()));
        }

        @Override
        public void advancing(double from, double to) {
            twin.advanceTo(to);
            referee.advanceTo(to);
        }
    }
}

package ac.motion.cli.check;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.entity.WorldListener;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the trial of one record after another in a world, and blames that record for whatever fails there. */
final class TrialWorlds implements WorldListener, AutoCloseable {
    /** A world keeps what it has loaded for a while, so it is replaced after this many trials. */
    private static final int TRIALS_A_WORLD = 32;

    private final WorldBuilder builder;
    private final String file;
    private final Problems problems;
    private @Nullable MotionWorld world;
    private int trials;
    private boolean spoilt;
    private int record;

    TrialWorlds(WorldBuilder builder, String file, Problems problems) {
        this.builder = builder.listener(this);
        this.file = file;
        this.problems = problems;
    }

    void run(int id, Consumer<MotionWorld> trial) {
        record = id;
        MotionWorld current = world == null ? builder.build() : world;
        world = current;
        try {
            trial.accept(current);
        } catch (RuntimeException e) {
            problems.add(file, id, "the engine failed on it: " + e);
            spoilt = true;
        }
        if (++trials == TRIALS_A_WORLD || spoilt) {
            close();
        }
    }

    /** A world reports each provider once, so the next trial gets a new world. */
    @Override
    public void pluginFailed(String provider, RuntimeException cause) {
        problems.add(file, record, "the provider " + provider + " failed on it: " + cause);
        spoilt = true;
    }

    @Override
    public void close() {
        if (world != null) {
            world.close();
            world = null;
            trials = 0;
            spoilt = false;
        }
    }
}

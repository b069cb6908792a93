import org.jspecify.annotations.NullMarked;

/** Plays motion tables, and has a built-in humanoid one. Without it, nothing is animated. */
@NullMarked
module ac.motion.table {
    requires transitive ac.motion.api;
    requires static com.google.auto.service;

    exports ac.motion.table;

    provides ac.motion.api.spi.Animator with
            ac.motion.table.internal.TableAnimator;
    provides ac.motion.api.spi.MotionTableProvider with
            ac.motion.table.internal.HumanoidProvider;
}

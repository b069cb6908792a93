import org.jspecify.annotations.NullMarked;

/** Two plugins, written as a third party would write them. Nothing needs to be exported. */
@NullMarked
module com.example.plugins {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.AdjustOffsetContributor with
            com.example.plugins.Wind;
    provides ac.motion.api.spi.MotionTableProvider with
            com.example.plugins.SnailTables;
}

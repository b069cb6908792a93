import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.dat.internal.DatProvider;
import org.jspecify.annotations.NullMarked;

/** Reads the game's DAT files. */
@NullMarked
module ac.motion.dat {
    requires transitive ac.motion.api;
    requires static com.google.auto.service;
    requires org.slf4j;

    exports ac.motion.dat;

    provides GeometryProvider with
            DatProvider;
    provides MotionTableProvider with
            DatProvider;
}

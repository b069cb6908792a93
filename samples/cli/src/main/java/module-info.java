import org.jspecify.annotations.NullMarked;

/** The acmotion command. It finds the other providers at run time. */
@NullMarked
module ac.motion.cli {
    requires ac.motion.api;
    requires ac.motion.dat;
    requires ac.motion.log;
    requires ac.motion.net;
    requires ac.motion.table;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires info.picocli;
    requires jdk.httpserver;
    requires jdk.management;

    opens ac.motion.cli to
            info.picocli;
    opens ac.motion.cli.bench to
            info.picocli;
    opens ac.motion.cli.check to
            info.picocli;
    opens ac.motion.cli.demo to
            info.picocli;
    opens ac.motion.cli.inspect to
            info.picocli;
    opens ac.motion.cli.io to
            info.picocli;
    opens ac.motion.cli.judge to
            info.picocli;
    opens ac.motion.cli.play to
            info.picocli;
    opens ac.motion.cli.referee to
            info.picocli;
    opens ac.motion.cli.replay to
            info.picocli;
    opens ac.motion.cli.score to
            info.picocli;
}

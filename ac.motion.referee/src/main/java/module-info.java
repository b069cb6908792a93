import org.jspecify.annotations.NullMarked;

/** Judges what a client claims about its own movement. It does nothing until a host asks for a referee. */
@NullMarked
module ac.motion.referee {
    requires ac.motion.api;
    requires static com.google.auto.service;

    provides ac.motion.api.spi.ReportJudge with
            ac.motion.referee.Referee;
}

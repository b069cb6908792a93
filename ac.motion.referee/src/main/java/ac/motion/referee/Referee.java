package ac.motion.referee;

import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.PlayerJudge;
import ac.motion.api.spi.ReportJudge;
import ac.motion.api.spi.WorldContext;
import com.google.auto.service.AutoService;

/** Judges a client by the limits of its own physics, with enough credit for what a bad link does to its messages. */
@AutoService(ReportJudge.class)
public final class Referee implements ReportJudge {
    /** For the service loader. */
    public Referee() {}

    @Override
    public String id() {
        return "referee";
    }

    @Override
    public PerEntity<PlayerJudge> open(WorldContext world) {
        return Dossier::new;
    }
}

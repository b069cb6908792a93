package ac.motion.api.internal.report;

import ac.motion.api.entity.Finding;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.ClientTrail;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.space.Position;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.PlayerJudge;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the calls to each player's judge, and does with its findings what the host has chosen. */
public final class Judging {
    private final @Nullable Opened<PerEntity<PlayerJudge>> referee;
    private final Set<Finding.Kind> refusedKinds;
    private final Ways ways;
    private final Clock clock;
    private final Notices notices;

    /** With no referee it does nothing. */
    public Judging(
            @Nullable Opened<PerEntity<PlayerJudge>> referee,
            Set<Finding.Kind> refusedKinds,
            Ways ways,
            Clock clock,
            Notices notices) {
        this.referee = referee;
        this.refusedKinds = refusedKinds;
        this.ways = ways;
        this.clock = clock;
        this.notices = notices;
    }

    @Nullable
    PlayerJudge newJudge() {
        return referee == null ? null : referee.guard().create(referee.instance()::create);
    }

    void placed(Body body, ClientTrail trail) {
        PlayerJudge judge = trail.judge();
        if (referee != null && judge != null) {
            referee.guard().run(judge, new Hearing(body, trail, null, false, ways, clock), PlayerJudge::placed);
        }
    }

    void hostChanged(Body body, ClientTrail trail, MotionEvent event) {
        PlayerJudge judge = trail.judge();
        if (referee != null && judge != null) {
            Hearing hearing = new Hearing(body, trail, null, false, ways, clock);
            referee.guard().run(judge, hearing, event, PlayerJudge::hostChanged);
        }
    }

    /** A judge that throws has found nothing, and nor has one whose player is excused. */
    boolean admits(Body body, ClientTrail trail, MotionEvent report, @Nullable Position claimed, boolean grounded) {
        PlayerJudge judge = trail.judge();
        if (referee == null || judge == null) {
            return true;
        }
        Hearing hearing = new Hearing(body, trail, claimed, grounded, ways, clock);
        if (!referee.guard().run(judge, hearing, report, PlayerJudge::judge) || hearing.isExcused()) {
            return true;
        }
        boolean refused = hearing.foundAnyOf(refusedKinds);
        for (Finding.Builder finding : hearing.findings()) {
            notices.found(body.entity(), finding.refused(refused).build());
        }
        return !refused;
    }
}

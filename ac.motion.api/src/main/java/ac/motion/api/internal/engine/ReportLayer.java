package ac.motion.api.internal.engine;

import ac.motion.api.entity.Finding;
import ac.motion.api.internal.report.Following;
import ac.motion.api.internal.report.Judging;
import ac.motion.api.internal.report.Ways;
import ac.motion.api.internal.step.Relocation;
import java.util.Objects;
import java.util.Set;

/** Puts together what follows and judges the reports of clients. */
final class ReportLayer {
    private ReportLayer() {}

    static Following build(Foundation base, Relocation relocation) {
        Ways ways = new Ways(base.plugins().scene(), base.roster(), base.clock());
        Set<Finding.Kind> refused = Objects.requireNonNullElse(base.settings().refusedFindings(), Set.of());
        Judging judging = new Judging(base.plugins().referee(), refused, ways, base.clock(), base.notices());
        return new Following(relocation, ways, judging, base.roster(), base.clock());
    }
}

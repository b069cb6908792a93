package ac.motion.api.internal.report;

import ac.motion.api.entity.Finding;
import ac.motion.api.event.Skills;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.BodyReader;
import ac.motion.api.internal.body.ClientTrail;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.query.Obstruction;
import ac.motion.api.query.Queries;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.ReportContext;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player as its judge sees it during one call, and the first finding of each kind that the judge makes. */
final class Hearing extends BodyReader implements ReportContext {
    private final ClientTrail trail;
    private final @Nullable Position claimed;
    private final boolean grounded;
    private final Ways ways;
    private final Clock clock;
    private final Map<Finding.Kind, Finding.Builder> findings = new EnumMap<>(Finding.Kind.class);
    private @Nullable Obstruction obstruction;

    Hearing(Body body, ClientTrail trail, @Nullable Position claimed, boolean grounded, Ways ways, Clock clock) {
        super(body);
        this.trail = trail;
        this.claimed = claimed;
        this.grounded = grounded;
        this.ways = ways;
        this.clock = clock;
    }

    Collection<Finding.Builder> findings() {
        return findings.values();
    }

    boolean foundAnyOf(Set<Finding.Kind> kinds) {
        return !Collections.disjoint(kinds, findings.keySet());
    }

    @Override
    public double now() {
        return clock.now();
    }

    @Override
    public @Nullable Skills skills() {
        return body().interpreter().skills();
    }

    @Override
    public float runSpeed() {
        return body().runSpeed();
    }

    @Override
    public boolean isExcused() {
        return trail.isExcused(now());
    }

    @Override
    public Queries queries() {
        return ways.queries();
    }

    @Override
    public @Nullable PositionView claimed() {
        return claimed;
    }

    @Override
    public boolean claimsGround() {
        return grounded;
    }

    @Override
    public PositionView previous() {
        return trail.last().position();
    }

    @Override
    public double elapsed() {
        return clock.now() - trail.last().time();
    }

    @Override
    public double lateness() {
        return trail.last().lateness();
    }

    @Override
    public Obstruction obstruction() {
        if (obstruction == null) {
            boolean far = claimed == null
                    || position().distanceTo(claimed) > Following.LONGEST_REPORT
                    || trail.lastChecked().position().distanceTo(claimed) > Following.LONGEST_REPORT;
            obstruction =
                    Objects.requireNonNullElse(far ? null : search(Objects.requireNonNull(claimed)), Obstruction.NONE);
        }
        return obstruction;
    }

    @Override
    public void accuse(Finding.Kind kind, String detail) {
        Finding.Builder finding = Finding.builder(
                kind, detail, claimed != null ? claimed : trail.last().position());
        findings.putIfAbsent(kind, kind == Finding.Kind.WALL ? finding.obstruction(obstruction()) : finding);
    }

    private @Nullable Obstruction search(Position to) {
        ClientTrail.Claim from = trail.lastChecked();
        if (grounded && from.reached() && ways.isStraightAhead(body(), to)) {
            return Obstruction.NONE;
        }
        boolean skillsUnknown = body().interpreter().skills() == null;
        return ways.between(
                body(), trail, from, to, Allowance.of(body(), trail, from, to, grounded, now(), skillsUnknown));
    }
}

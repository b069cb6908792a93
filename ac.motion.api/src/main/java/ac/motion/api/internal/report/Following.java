package ac.motion.api.internal.report;

import ac.motion.api.command.RawState;
import ac.motion.api.command.SkillFormulas;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.ClientTrail;
import ac.motion.api.internal.body.ClientTrail.Claim;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.query.Obstruction;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Takes a player to the places that its client names, and keeps that client's trail. Where the straight sweep is
 * blocked, any walk or jump that the client had time for will do.
 */
public final class Following {
    /** A body that ends further than this from a reported position was blocked, in metres. */
    public static final float REACHED = 0.05f;

    /** No honest report is this many metres away, and a sweep across the world would hold up every other client. */
    static final float LONGEST_REPORT = 500;

    /** Reports that come within this many seconds of each other may be one burst, and as late as its first. */
    private static final double BURST = 0.3;

    /** The longest stall that is allowed for, in seconds: of a client that is moving, and of one that is not. */
    private static final double LONGEST_STALL = 6;

    private static final double LONGEST_STALL_AT_REST = 2;

    private final Relocation relocation;
    private final Ways ways;
    private final Judging judging;
    private final Roster roster;
    private final Clock clock;
    private final Vector3f scratch = new Vector3f();

    public Following(Relocation relocation, Ways ways, Judging judging, Roster roster, Clock clock) {
        this.relocation = relocation;
        this.ways = ways;
        this.judging = judging;
        this.roster = roster;
        this.clock = clock;
    }

    /** Takes note of an event that has been applied to a body, and that is no report of its client. */
    public void hostChanged(Body body, MotionEvent event) {
        if (!Policies.of(body).hasOwnClient() || !body.isPlaced()) {
            body.setTrail(null);
            return;
        }
        judging.hostChanged(body, trailOf(body), event);
    }

    /** Excuses every client's reports until the world has caught up on so many seconds. */
    public void hostPaused(double seconds) {
        for (int i = 0; i < roster.size(); i++) {
            ClientTrail trail = roster.get(i).trail();
            if (trail != null) {
                trail.notePause(clock.now(), seconds);
            }
        }
    }

    /** Shows a report to the judge, if there is one. If it is refused, the player is put back and its client told. */
    public boolean admits(Body body, MotionEvent report, @Nullable Position claimed, boolean grounded) {
        ClientTrail trail = trailOf(body);
        if (judging.admits(body, trail, report, claimed, grounded)) {
            return true;
        }
        if (report instanceof Input && body.interpreter().isAutonomous()) {
            // Its old keys are out of date, and the new ones are refused.
            body.interpreter()
                    .adopt(RawState.builder().style(body.entity().style()).build());
        }
        Claim last = trail.last();
        if (last.reached()) {
            relocation.sweepTo(body, last.position(), last.grounded());
            if (body.position().distanceTo(last.position()) > REACHED) {
                putAt(body, last.position(), last.grounded());
            }
        }
        body.stamps().increment(Stamp.FORCE_POSITION);
        trailOf(body);
        return false;
    }

    /** Takes a body as near to a reported place as it gets, and returns by how many metres it fell short. */
    public float follow(Body body, MotionEvent report, Position claimed, boolean grounded) {
        ClientTrail trail = trailOf(body);
        Claim last = trail.last();
        double lateness = latenessOf(body, trail, claimed);
        boolean ranOn = trail.isExcused(last.time()) || (body.interpreter().isAutonomous() && hasGait(body));
        if (ranOn
                && last.reached()
                && body.position().distanceTo(claimed) > LONGEST_REPORT
                && last.position().distanceTo(claimed) <= LONGEST_REPORT) {
            // Keys whose release was lost or held up have carried the body far away.
            relocation.putAt(body, last.position(), null);
        }
        Obstruction obstruction = null;
        if (body.position().distanceTo(claimed) <= LONGEST_REPORT) {
            relocation.sweepTo(body, claimed, grounded);
            if (body.isPlaced() && body.position().distanceTo(claimed) > REACHED) {
                Claim from = last.reached() ? last : whereItIs(body);
                Allowance allowance = Allowance.of(body, trail, last, claimed, grounded, clock.now(), false);
                obstruction = ways.between(body, trail, from, claimed, allowance);
                if (obstruction == Obstruction.NONE) {
                    putAt(body, claimed, grounded);
                }
            }
        }
        float shortfall = body.position().distanceTo(claimed);
        boolean reached = shortfall <= REACHED;
        if (reached && grounded && wouldDriftOff(body, report)) {
            relocation.bringToStand(body);
        }
        trail.setHeldDoor(reached ? ways.doorHeldOpenAt(body, trail, claimed) : 0);
        // A client that keeps reporting from beyond a wall must not buy a long search each time.
        trail.add(
                new Claim(claimed, grounded, clock.now(), reached ? lateness : 0, reached, takeOffOf(report, claimed)),
                reached || obstruction != null);
        return shortfall;
    }

    /**
     * Whether a body that has reached the place where its client stands would leave it by itself: in a skid that is over
     * at the client, off a rim, or past a creature that the client has a little elsewhere.
     */
    private boolean wouldDriftOff(Body body, MotionEvent report) {
        return body.isOnGround()
                ? report instanceof PositionReport && !hasGait(body)
                : body.motion().inContact() || ways.isJustOverABody(body);
    }

    private void putAt(Body body, Position place, boolean grounded) {
        Ways.Foothold foothold = ways.footholdAt(body, place);
        if (foothold != null) {
            relocation.putAt(body, foothold.position(), grounded ? foothold.groundNormal() : null);
        }
    }

    /** A report can be no later than the silence before it, less the time that it took to get where it says. */
    private double latenessOf(Body body, ClientTrail trail, Position claimed) {
        Claim last = trail.last();
        double silence = clock.now() - last.time();
        double unused = silence - last.position().distanceTo(claimed) / trail.topSpeed();
        double longest = Math.max(last.lateness(), isMoving(body, trail) ? LONGEST_STALL : LONGEST_STALL_AT_REST);
        return Math.max(0, Math.min(longest, unused + (silence < BURST ? last.lateness() : 0)));
    }

    private boolean isMoving(Body body, ClientTrail trail) {
        return trail.last().isAloft() || hasGait(body);
    }

    private boolean hasGait(Body body) {
        return body.interpreter().stateVelocity(scratch).lengthSquared() > 0;
    }

    private ClientTrail trailOf(Body body) {
        ClientTrail trail = body.trail();
        if (trail == null) {
            trail = new ClientTrail(whereItIs(body), body.stamps(), judging.newJudge());
            body.setTrail(trail);
            judging.placed(body, trail);
        } else if (trail.wasCut(body.stamps())) {
            trail.restart(whereItIs(body), body.stamps());
            judging.placed(body, trail);
        }
        Skills skills = body.interpreter().skills();
        trail.noteAbilities(
                body.runSpeed() * Math.max(1, body.interpreter().runRate()),
                SkillFormulas.jumpHeight(skills == null ? 0 : skills.jump(), skills == null ? 0 : skills.burden(), 1),
                !isMoving(body, trail),
                clock.now());
        return trail;
    }

    private Claim whereItIs(Body body) {
        return new Claim(Position.copyOf(body.position()), body.isOnGround(), clock.now(), 0, true, null);
    }

    private static @Nullable Vector3fc takeOffOf(MotionEvent report, Position at) {
        if (!(report instanceof Jump jump)) {
            return null;
        }
        Vector3fc own = jump.velocity();
        return own == null ? new Vector3f() : at.fromOwnAxes(own.x(), own.y(), own.z(), new Vector3f());
    }
}

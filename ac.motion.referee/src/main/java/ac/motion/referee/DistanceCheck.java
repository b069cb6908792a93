package ac.motion.referee;

import ac.motion.api.entity.Finding;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;
import org.joml.Vector3f;

/**
 * Holds the ground that a player covers against the time that has passed. Time that it does not
 * use is banked up to a limit, and pays for the burst that follows a stall.
 */
final class DistanceCheck {
    private static final double BANK_SECONDS = 2.5;
    private static final double TOLERANCE = 1.01;

    /** A sidestep adds this much to a run, and this much more when the client's motion table has applied it twice. */
    private static final double DIAGONAL = 1.07;

    private static final double DOUBLED_SIDESTEP = 1.18;

    /** By how many seconds messages may be late with no silence to show for it. */
    private static final double JITTER = 0.5;

    /** A landing skids on for this many seconds of running, and hopping gains no more than this share of the time. */
    private static final double SKID_SECONDS = 0.45;

    private static final double SKID_SHARE = 0.4;

    /** What is too far by less than this many metres is speed, and no leap. */
    private static final double LEAST_LEAP = 8;

    /** Lost messages take a client from where its keys lead: by two heartbeats' run, or by three up to a limit. */
    private static final double TWO_HEARTBEATS = 2.2;

    private static final double THREE_HEARTBEATS = 3.3;
    private static final double MOST_ASTRAY = 34;

    private final Vector3f velocity = new Vector3f();
    private double bank = BANK_SECONDS;
    private double jumpedAt = -BANK_SECONDS;

    /** Whether the client last said that it was in the air. It may be sliding on, though the world's body has landed. */
    private boolean aloft;

    /** Since the bank was last full: the metres covered, the metres allowed, and the seconds passed. */
    private double covered;

    private double allowed;
    private double spent;

    /** Tells whether the leg is a leap, which no delay or loss of messages explains. */
    boolean judgeLeap(ReportContext player, Leg leg, Abilities abilities) {
        double speed = topSpeed(player, abilities);
        double reach = speed * abilities.orderSpeed(player) * (player.elapsed() + player.lateness() + JITTER);
        boolean moving =
                aloft || !player.onWalkable() || player.stateVelocity(velocity).lengthSquared() > 0;
        double mostAstray =
                Math.max(TWO_HEARTBEATS * speed, Math.min(MOST_ASTRAY, THREE_HEARTBEATS * speed + LEAST_LEAP));
        boolean astray = leg.fromBody() > mostAstray
                && leg.ownEffort() > Math.max(mostAstray / 2, moving ? speed * player.elapsed() : 0);
        aloft = !player.claimsGround();
        if (!astray && leg.ownEffort() <= reach + LEAST_LEAP) {
            return false;
        }
        player.accuse(
                Finding.Kind.TELEPORT,
                Evidence.of("a leap of %.0f m, %.1f s after its last report", leg.length(), player.elapsed()));
        return true;
    }

    /** Tells whether the leg overdraws the bank. */
    boolean judgeSpeed(ReportContext player, Leg leg, Abilities abilities, HeldKeys keys) {
        double speed =
                topSpeed(player, abilities) * abilities.orderSpeed(player) * (keys.sidesteps() ? DOUBLED_SIDESTEP : 1);
        double limit = Math.max(BANK_SECONDS, player.lateness() + JITTER);
        if (bank >= limit) {
            bank = limit;
            covered = 0;
            allowed = 0;
            spent = 0;
        }
        bank += player.elapsed() - leg.ownEffort() / speed;
        covered += leg.level();
        allowed += speed * player.elapsed();
        spent += player.elapsed();
        if (bank >= 0) {
            return false;
        }
        player.accuse(
                Finding.Kind.SPEED,
                Evidence.of("%.0f m in %.1f s; its run rate allows %.0f m", covered, spent, allowed));
        bank = 0;
        return true;
    }

    void jumped(ReportContext player) {
        bank += Math.min(SKID_SECONDS, SKID_SHARE * (player.now() - jumpedAt));
        jumpedAt = player.now();
        aloft = true;
    }

    void forgive() {
        bank = BANK_SECONDS;
    }

    private static double topSpeed(ReportContext player, Abilities abilities) {
        return abilities.runSpeed(player) * DIAGONAL * TOLERANCE;
    }

    void set(DistanceCheck other) {
        bank = other.bank;
        aloft = other.aloft;
        jumpedAt = other.jumpedAt;
        covered = other.covered;
        allowed = other.allowed;
        spent = other.spent;
    }

    void hash(StateHash hash) {
        hash.add(bank).add(jumpedAt).add(aloft).add(covered).add(allowed).add(spent);
    }
}

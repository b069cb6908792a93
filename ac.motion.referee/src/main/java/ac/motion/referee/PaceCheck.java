package ac.motion.referee;

import ac.motion.api.entity.Finding;
import ac.motion.api.space.Angles;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;
import java.util.Objects;

/**
 * Finds a runner that is only a little too fast. It adds up the seconds gained over steady legs alone: those run
 * straight, on level ground, and reported on time. A pause or a turn therefore hides nothing, and a stall adds nothing.
 */
final class PaceCheck {
    private static final double TOLERANCE = 1.02;
    private static final double MOST_GAINED = 0.8;

    /** Legs are counted once they took within this many seconds of what their length asks for. */
    private static final double ON_TIME = 0.35;

    /** The share by which the runners that are looked for are too fast. It must not make their legs look early. */
    private static final double SOUGHT = 0.12;

    /** A stall and its burst cancel out within this many seconds. Legs that do not are never counted. */
    private static final double LONGEST_OPEN = 4;

    private static final double LEVEL_SLOPE = 0.15;

    /** A leg that turns by more degrees is much longer than it looks. */
    private static final double BEND = 30;

    /** After a leg at this share of a run, the player is running, even if the word of its key was lost. */
    private static final double RUNNING = 0.75;

    /** A body may be in the air or skidding for this many seconds after it was last known to be. */
    private static final double SETTLING = 3;

    private double gained;
    private double settledAt;
    private boolean running;

    /** The seconds that the legs not yet counted took, and those that their length asks for. */
    private double openSeconds;

    private double openNeeded;

    /** Since nothing had been gained: the metres covered, the metres allowed, and the seconds passed. */
    private double covered;

    private double allowed;
    private double spent;

    void judge(ReportContext player, Leg leg, Abilities abilities, HeldKeys keys) {
        if (!player.claimsGround() || leg.rise() < -leg.level() / 2) {
            leftGround(player);
        }
        PositionView from = player.previous();
        PositionView to = Objects.requireNonNull(player.claimed());
        float bend = Angles.turn(from.heading(), to.heading());
        // Only the part of the leg that leads ahead counts, so a sidestep adds nothing, whether or not it was reported.
        double aside = Math.toRadians(Angles.turn(from.heading() + bend / 2, from.bearingTo(to)));
        double needed = leg.level() * Math.abs(Angles.cos(aside)) / abilities.runSpeed(player);
        boolean steady = (keys.runsForward() || running || openSeconds > 0)
                && Math.abs(bend) <= BEND
                && player.now() - player.elapsed() >= settledAt
                && abilities.orderSpeed(player) == 1
                && Math.abs(leg.rise()) <= LEVEL_SLOPE * leg.level()
                && (openSeconds > 0 || player.lateness() <= ON_TIME);
        if (player.elapsed() > ON_TIME) {
            running = needed > RUNNING * player.elapsed();
        }
        openSeconds += player.elapsed();
        openNeeded += needed;
        double excess = openNeeded - openSeconds;
        boolean onTime = excess >= -ON_TIME && excess <= ON_TIME + SOUGHT * openSeconds;
        if (steady && onTime) {
            count(player, abilities.runSpeed(player));
        }
        if (!steady || onTime || openSeconds > LONGEST_OPEN) {
            openSeconds = 0;
            openNeeded = 0;
        }
    }

    private void count(ReportContext player, double speed) {
        gained += openNeeded - TOLERANCE * openSeconds;
        covered += openNeeded * speed;
        allowed += openSeconds * speed;
        spent += openSeconds;
        if (gained > MOST_GAINED) {
            player.accuse(
                    Finding.Kind.SPEED,
                    Evidence.of(
                            "%.0f m in %.1f s of steady running; its run rate allows %.0f m", covered, spent, allowed));
            gained = MOST_GAINED;
        } else if (gained <= 0) {
            gained = 0;
            covered = 0;
            allowed = 0;
            spent = 0;
        }
    }

    void leftGround(ReportContext player) {
        settledAt = player.now() + SETTLING;
    }

    void forgive() {
        double settling = settledAt;
        set(new PaceCheck());
        settledAt = settling;
    }

    void set(PaceCheck other) {
        gained = other.gained;
        settledAt = other.settledAt;
        running = other.running;
        covered = other.covered;
        openSeconds = other.openSeconds;
        openNeeded = other.openNeeded;
        allowed = other.allowed;
        spent = other.spent;
    }

    void hash(StateHash hash) {
        hash.add(gained)
                .add(settledAt)
                .add(running)
                .add(covered)
                .add(openSeconds)
                .add(openNeeded)
                .add(allowed)
                .add(spent);
    }
}

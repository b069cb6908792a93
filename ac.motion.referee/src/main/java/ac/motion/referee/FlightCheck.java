package ac.motion.referee;

import ac.motion.api.entity.Finding;
import ac.motion.api.event.Jump;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.ReportContext;
import ac.motion.api.state.StateHash;
import java.util.Objects;

/**
 * Judges where a player is in the air, and for how long. With geometry it looks under each place. Without, it has only
 * the client's word for the ground, and holds what is climbed against the steepest slope and the jumps. Any jump may
 * have been lost on its way.
 */
final class FlightCheck {
    /** The steepest walkable slope rises this much in a metre. */
    private static final double SLOPE = 1.13;

    /** What is within this many metres of the feet may be bearing them. */
    private static final double STEP = 0.7;

    /**
     * A player may stand on a creature that is elsewhere on the server: this many metres above the ground, or for this many
     * seconds wherever a jump leads, since a client's copy of a creature may float.
     */
    private static final double PERCH = 2.5;

    private static final double LONGEST_PERCH = 2;

    /** The jump, in metres, that a player with unknown skills may have made unseen where there is no geometry. */
    private static final double STRONG_JUMP = 8;

    /** Without geometry: the metres that may be climbed beyond one jump, and how many come back in a second. */
    private static final double CLIMB_MARGIN = 2;

    private static final double CLIMB_RECOVERY = 0.2;

    /** A silence counts for no more seconds in the air than this, as the player may have landed unseen. */
    private static final double LONGEST_GAP = 1.5;

    /** A stall stretches a flight by up to this many seconds, and a lost jump or a slide by this factor. */
    private static final double STALL = 2;

    private static final double STRETCH = 1.5;

    /** Without geometry, a body that hangs may be caught on a steep face, unless it travels this many metres. */
    private static final double GLIDE = 15;

    /** A body that moves less than this many metres between two reports may be stuck. */
    private static final double STUCK = 0.05;

    private final Clearance clearance = new Clearance();

    /** The metres climbed beyond what slopes and reported jumps explain. */
    private double climbed;

    private double highestJump;

    /** Since the player was last borne by something: the seconds in the air, or -1, and the metres up and across. */
    private double aloft = -1;

    private double rise;
    private double travel;

    /** Whether the client has claimed to stand since its last jump, and whether its last report did. */
    private boolean landed = true;

    private boolean stood;

    /** Tells whether it made a finding. */
    boolean judge(ReportContext player, MotionEvent report, Leg leg, Abilities abilities) {
        PositionView claimed = Objects.requireNonNull(player.claimed());
        double below = clearance.under(player, claimed);
        boolean blind = Double.isNaN(below);
        boolean borne = blind ? player.claimsGround() : below <= STEP;
        boolean wedged = !borne && !blind && isAtRestInTheAir(player, claimed, leg, below);
        double jump =
                blind && !abilities.hasSkills() ? Math.max(highestJump, STRONG_JUMP) : abilities.jumpHeight(player);
        double glancing = glancingHeight(jump, abilities.runSpeed(player));
        rise += leg.rise();
        travel += leg.level();
        aloft = borne || wedged ? -1 : aloft < 0 ? 0 : aloft + Math.min(LONGEST_GAP, player.elapsed());
        boolean found = (report instanceof Jump && jumpsInMidAir(player, leg, below, wedged))
                || (blind ? climbsOnNothing(player, leg, jump) : isTooHigh(player, below, jump, glancing))
                || ((!blind || travel > GLIDE || report instanceof PositionReport) && hangs(player, glancing));
        if (borne) {
            rise = 0;
            travel = 0;
        }
        stood = player.claimsGround() && !(report instanceof Jump);
        landed = stood || (landed && !(report instanceof Jump));
        return found;
    }

    void jumped(Jump jump) {
        highestJump = Math.max(highestJump, TakeOffs.heightOf(jump));
        climbed = Math.max(0, climbed - TakeOffs.heightOf(jump));
    }

    /** The time in the air so far does not count. */
    void pause() {
        aloft = -1;
    }

    void restart() {
        climbed = 0;
        aloft = -1;
        rise = 0;
        travel = 0;
        landed = true;
    }

    /** A body may be caught on something. One at rest on a creature stays up there when that walks off. */
    private boolean isAtRestInTheAir(ReportContext player, PositionView claimed, Leg leg, double below) {
        return leg.length() < STUCK
                && ((player.claimsGround() && below <= PERCH) || clearance.isConfined(player, claimed));
    }

    /** A landing on higher ground is reported at once, so without geometry the lack of one tells. */
    private boolean jumpsInMidAir(ReportContext player, Leg leg, double below, boolean wedged) {
        boolean perched = wedged || (stood && Math.abs(leg.rise()) <= STEP);
        if (below > STEP && !perched) {
            player.accuse(Finding.Kind.JUMP, "a jump from nothing, " + Clearance.describe(below));
            return true;
        } else if (Double.isNaN(below) && !landed && rise > SLOPE * travel + STEP) {
            player.accuse(Finding.Kind.JUMP, Evidence.of("a jump in mid-air, %.1f m above the last one", rise));
            return true;
        }
        return false;
    }

    private boolean isTooHigh(ReportContext player, double below, double jump, double glancing) {
        if (player.claimsGround() && below > PERCH && (rise > jump + STEP || aloft > LONGEST_PERCH)) {
            return accuse(player, "it stands on nothing, " + Clearance.describe(below));
        }
        return below > glancing + STEP
                && rise > glancing + STEP + SLOPE * travel
                && accuse(
                        player,
                        Evidence.of(
                                "it is %.1f m up in the air; no jump of its own rises over %.1f m", rise, glancing));
    }

    private boolean climbsOnNothing(ReportContext player, Leg leg, double jump) {
        double explained = SLOPE * leg.level() + CLIMB_RECOVERY * Math.min(LONGEST_GAP, player.elapsed());
        double excess = Math.max(0, climbed + leg.rise() - explained);
        climbed = Math.min(excess, jump + CLIMB_MARGIN);
        return excess > climbed
                && accuse(player, Evidence.of("it has risen %.1f m more than slopes and jumps explain", excess));
    }

    private boolean hangs(ReportContext player, double jump) {
        double longest = STRETCH * (secondsToFall(jump) + secondsToFall(jump - Math.min(0, rise))) + STALL;
        return aloft > longest && accuse(player, Evidence.of("it has had nothing to stand on for %.1f s", aloft));
    }

    /** A running jump that glances off a steep face turns some of its level speed upward. */
    private static double glancingHeight(double jump, double runSpeed) {
        double upward = TakeOffs.GRAVITY * secondsToFall(jump);
        double most = (upward + Math.sqrt(upward * upward + runSpeed * runSpeed)) / 2;
        return most * most / (2 * TakeOffs.GRAVITY);
    }

    private static double secondsToFall(double metres) {
        return Math.sqrt(2 * metres / TakeOffs.GRAVITY);
    }

    private static boolean accuse(ReportContext player, String detail) {
        player.accuse(Finding.Kind.FLIGHT, detail);
        return true;
    }

    void set(FlightCheck other) {
        climbed = other.climbed;
        highestJump = other.highestJump;
        aloft = other.aloft;
        rise = other.rise;
        travel = other.travel;
        landed = other.landed;
        stood = other.stood;
    }

    void hash(StateHash hash) {
        hash.add(climbed)
                .add(highestJump)
                .add(aloft)
                .add(rise)
                .add(travel)
                .add(landed)
                .add(stood);
    }
}

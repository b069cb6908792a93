package ac.motion.api.internal.report;

import ac.motion.api.command.SkillFormulas;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.ClientTrail;
import ac.motion.api.space.Angles;
import ac.motion.api.space.PositionView;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What an honest client can have done between two reports. The messages in between may have been lost, so it may have
 * turned or jumped unseen, but only for as long as it had.
 *
 * @param speed in m/s
 * @param jump in metres
 * @param glance how many metres up a place in the air may be. A jump that glances off a steep face turns some of its
 *     level speed upward
 * @param mayTurn false if the client has plainly kept its course
 */
record Allowance(double seconds, double speed, double jump, double glance, boolean mayTurn) {
    /** By how many seconds a message may be late with no silence to show for it. */
    private static final double JITTER = 0.3;

    /** Without a player's speed there is no telling how late its report was, so it is given this many seconds. */
    private static final double UNSEEN_STALL = 1.5;

    /** The most seconds that are searched on foot, and after a take-off. They bound the work. */
    private static final double LONGEST_WALK = 4.5;

    private static final double LONGEST_FLIGHT = 10;

    /** A player that was standing has had at most this many seconds of keys lost, or this many if it went straight. */
    private static final double LOST_FROM_REST = 3.3;

    private static final double LOST_STRAIGHT_FROM_REST = 1.3;

    /** The seconds that it takes to get round a creature. */
    private static final double DETOUR = 1;

    /** A sidestep and the corners of the search's own steps add to a run, and so does the skid of a landing. */
    private static final double ON_FOOT = 1.15;

    private static final double WITH_SKID = 1.5;

    /** A course is kept if it turns by less than this many degrees, and strays by less than this many metres. */
    private static final double SAME_HEADING = 0.5;

    private static final double ON_COURSE = 0.05;

    /** The seconds that the real walk of a human takes for each of its nominal one. */
    private static final double SLOWEST_GAIT = 1.2;

    /** What the greatest skills give, which a player with unknown skills may have: a run rate, and metres. */
    private static final float TOP_RUN_RATE = SkillFormulas.runRate(SkillFormulas.CAPPED_RUN_SKILL, 0);

    private static final float TOP_JUMP = SkillFormulas.jumpHeight(Integer.MAX_VALUE, 0, 1);

    /**
     * The body still has the keys of the last report, unless the host has moved it since.
     *
     * @param assumesTopSkills whether to allow for the greatest skills, and not only for those that the player is known to
     *     have
     */
    static Allowance of(
            Body body,
            ClientTrail trail,
            ClientTrail.Claim last,
            PositionView claimed,
            boolean grounded,
            double now,
            boolean assumesTopSkills) {
        double lateness = assumesTopSkills ? Math.max(last.lateness(), UNSEEN_STALL) : last.lateness();
        double seconds = trail.isExcused(now) ? LONGEST_FLIGHT : now - last.time() + lateness + JITTER;
        double speed = assumesTopSkills ? Math.max(trail.topSpeed(), body.runSpeed() * TOP_RUN_RATE) : trail.topSpeed();
        double jump = assumesTopSkills ? TOP_JUMP : trail.topJump();
        double glance = grounded ? 0 : jump + WaySearch.heightOfJump(speed);
        if (last.isAloft()) {
            Vector3fc takeOff = last.takeOff();
            return new Allowance(
                    Math.min(seconds, LONGEST_FLIGHT),
                    speed * WITH_SKID,
                    Math.max(jump, takeOff == null ? 0 : heightOfGlance(takeOff.z(), takeOff.length())),
                    glance,
                    true);
        }
        double pace = body.interpreter().stateVelocity(new Vector3f()).length();
        boolean straight = keptCourse(last.position(), claimed);
        double most;
        if (!body.interpreter().isAutonomous()) {
            // The host has replaced the keys, and the client may not have heard of that yet.
            most = LONGEST_WALK;
        } else if (pace == 0 && body.order() == null) {
            most = straight ? LOST_STRAIGHT_FROM_REST : LOST_FROM_REST;
        } else if (straight && pace > 0) {
            most = JITTER + SLOWEST_GAIT * last.position().distanceTo(claimed) / pace;
        } else {
            most = LONGEST_WALK;
        }
        // A fall takes its time, however little ground it covers.
        most += 2 * WaySearch.secondsToFall(last.position().z() - claimed.z());
        return new Allowance(Math.min(seconds, Math.min(most, LONGEST_WALK)), speed * ON_FOOT, jump, glance, !straight);
    }

    /** The same, with time for a way round a body. */
    Allowance withDetour() {
        return new Allowance(seconds + DETOUR, speed, jump, glance, true);
    }

    private static double heightOfGlance(double upward, double speed) {
        return WaySearch.heightOfJump((upward + speed) / 2);
    }

    /** A way round something would hardly end dead ahead, and with the very heading that it began with. */
    private static boolean keptCourse(PositionView from, PositionView to) {
        Vector3f offset = from.offsetTo(to, new Vector3f());
        from.toOwnAxes(offset.x, offset.y, offset.z, offset);
        return Math.abs(Angles.turn(from.heading(), to.heading())) < SAME_HEADING && Math.abs(offset.x) < ON_COURSE;
    }
}

package ac.motion.moveto;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Angles;
import ac.motion.api.space.PositionView;

/** Which way a walking body must turn in order to keep roughly on course. */
final class CourseCorrection {
    /** A course error of up to this many degrees is never corrected. */
    private static final float DEAD_ZONE = 20;

    // The tangents of errors a little within the dead zone, and a little beyond it.
    private static final double SURELY_WITHIN = 0.363;
    private static final double SURELY_BEYOND = 0.365;

    /** A goal that is nearer than this, in metres, or this nearly straight behind, in radians, is left to the headings. */
    private static final double SMALL = 0.001;

    private CourseCorrection() {}

    /** The key to hold, or none. The course is so many degrees from the goal's bearing. */
    static MotionCommand turnKey(PositionView body, PositionView goal, float aim) {
        if (aim != 0 || body.qx() != 0 || body.qy() != 0) {
            return byHeadings(body, goal, aim);
        }
        // Unless the goal lies close to a border, its place in the body's own axes tells, with no arc tangent.
        double sine = -2.0 * body.qw() * body.qz();
        double cosine = (double) body.qw() * body.qw() - (double) body.qz() * body.qz();
        double east = goal.worldX() - body.worldX();
        double north = goal.worldY() - body.worldY();
        double ahead = sine * east + cosine * north;
        double right = cosine * east - sine * north;
        if (ahead > SMALL && Math.abs(right) < SURELY_WITHIN * ahead) {
            return MotionCommand.INVALID;
        } else if (Math.abs(right) > SMALL + (ahead > 0 ? SURELY_BEYOND * ahead : -SMALL * ahead)) {
            return right > 0 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT;
        }
        return byHeadings(body, goal, aim);
    }

    /** Retail's way, which decides wherever rounding counts. */
    static MotionCommand byHeadings(PositionView body, PositionView goal, float aim) {
        float course = Angles.normalize(body.bearingTo(goal) + aim);
        float rightward = Headings.rightward(body.heading(), course);
        if (rightward <= DEAD_ZONE || rightward >= 360 - DEAD_ZONE) {
            return MotionCommand.INVALID;
        }
        return rightward < 180 ? MotionCommand.TURN_RIGHT : MotionCommand.TURN_LEFT;
    }
}

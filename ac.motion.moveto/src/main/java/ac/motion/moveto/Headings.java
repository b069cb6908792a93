package ac.motion.moveto;

import ac.motion.api.space.Frame;

/** Retail's comparisons of two headings, each in degrees from 0 to 360. */
final class Headings {
    private Headings() {}

    /** How far to the right the goal lies, from 0 to 360. */
    static float rightward(float heading, float goal) {
        float difference = goal - heading;
        if (Math.abs(difference) < Frame.EPSILON) {
            return 0;
        }
        return difference < 0 ? difference + 360 : difference;
    }

    /** Whether a turn has gone past its goal, by less than a half turn. Retail: {@code heading_greater}. */
    static boolean hasPassed(float heading, float goal, boolean turningRight) {
        boolean toTheRight = Math.abs(heading - goal) <= 180 ? heading > goal : goal > heading;
        return toTheRight == turningRight;
    }
}

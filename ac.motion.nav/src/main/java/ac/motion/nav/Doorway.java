package ac.motion.nav;

/**
 * A portal, as seen from one side: a guess at where to cross it, which a trial walk has yet to prove.
 *
 * @param id the same from both sides
 * @param x the middle of the face that the two cells share, in metres from the corner of the world
 * @param low the height of the bottom of that face
 * @param onwardX the level part of the direction through it, of length 1, or 0 for a hole in a floor or a ceiling
 */
record Doorway(long id, double x, double y, float low, float high, double onwardX, double onwardY) {
    /** The id of the doorway between two rooms. Both are convex, so they have only one face in common. */
    static long between(int room, int otherRoom) {
        return ((long) Math.min(room, otherRoom) << 32) | (Math.max(room, otherRoom) & 0xFFFF);
    }

    /** The id of one of a room's ways outdoors. */
    static long outOf(int room, int portal) {
        return ((long) room << 32) | (0x1_0000L * (portal + 1));
    }

    Doorway reversed() {
        return new Doorway(id, x, y, low, high, -onwardX, -onwardY);
    }

    /** The x of the point that is so many metres through it, or before it if they are negative. */
    double xAt(double metres) {
        return x + onwardX * metres;
    }

    double yAt(double metres) {
        return y + onwardY * metres;
    }
}

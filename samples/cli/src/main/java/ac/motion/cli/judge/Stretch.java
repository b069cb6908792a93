package ac.motion.cli.judge;

/**
 * The way from one of a client's reports to its next.
 *
 * @param error how far from the next report the replayed keys ended, in metres on the level
 * @param headingError by how many degrees their heading differed
 * @param overshoot how much further they went than the client did, in metres
 */
record Stretch(Kind kind, double error, double headingError, double overshoot) {
    /** Only the first two can be judged without the real walls, slopes and creatures, and even they meet walls. */
    enum Kind {
        STRAIGHT("level, straight"),
        TURNING("level, turning"),
        STILL("no gait key held"),
        SLOPE("slope or stairs"),
        AIR("in the air"),
        SERVER("server in control");

        final String label;

        Kind(String label) {
            this.label = label;
        }

        boolean counts() {
            return this == STRAIGHT || this == TURNING;
        }
    }
}

package ac.motion.net.internal.skills;

import ac.motion.net.internal.wire.WireReader;

/** An attribute or a skill, before enchantments. Only a skill has training. */
record Rating(long innate, long ranks, int training) {
    static final Rating NONE = new Rating(0, 0, 0);

    private static final int SPECIALIZED = 3;

    static Rating readAttribute(WireReader in) {
        long ranks = in.u32();
        long innate = in.u32();
        in.skip(4); // Experience.
        return new Rating(innate, ranks, 0);
    }

    static Rating readSkill(WireReader in) {
        int ranks = in.u16();
        in.skip(2);
        int training = in.i32();
        in.skip(4); // Experience.
        long innate = in.u32();
        in.skip(12); // When and how it was last used.
        return new Rating(innate, ranks, training);
    }

    long total() {
        return innate + ranks;
    }

    boolean isSpecialized() {
        return training == SPECIALIZED;
    }

    Rating withRanks(long changed) {
        return new Rating(innate, changed, training);
    }

    Rating withTraining(int changed) {
        return new Rating(innate, ranks, changed);
    }
}

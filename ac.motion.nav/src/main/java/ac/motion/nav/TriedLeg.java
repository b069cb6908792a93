package ac.motion.nav;

/**
 * What came of one straight trial walk.
 *
 * @param end where the body stands afterwards
 * @param barrier the id of the entity that stopped it, or 0
 */
record TriedLeg(Clearance clearance, Foothold end, float length, int barrier) {
    boolean isWalkable() {
        return clearance != Clearance.BLOCKED;
    }

    /** How easily a body gets along a leg. */
    enum Clearance {
        /** It ran into something, or came to a drop. */
        BLOCKED,
        /** It touched nothing, but a body that strays a little would. */
        TIGHT,
        /** It has room to spare on both sides. */
        ROOMY
    }
}

package ac.motion.nav;

/**
 * What came of one straight trial walk.
 *
 * @param end where the body stands afterwards
 * @param barrier the id of the entity that stopped it, or 0
 * @param barrierSide the heading in which the side of that entity faces
 */
record TriedLeg(Clearance clearance, Foothold end, float length, int barrier, float barrierSide) {
    /** A leg that no entity was in the way of. */
    TriedLeg(Clearance clearance, Foothold end, float length) {
        this(clearance, end, length, 0, 0);
    }

    /** The part of a blocked leg that can be walked. */
    TriedLeg upToItsStop() {
        return new TriedLeg(Clearance.TIGHT, end, length, barrier, barrierSide);
    }

    boolean isWalkable() {
        return clearance != Clearance.BLOCKED;
    }

    /** How easily a body gets along a leg. */
    enum Clearance {
        /** It ran into something, or came to a drop. */
        BLOCKED,
        /** It got there, but along the very edge of a cliff or a steep face, or up a step that takes luck. */
        PRECARIOUS,
        /** It touched nothing, but a body that strays a little would. */
        TIGHT,
        /** It has room to spare on both sides. */
        ROOMY
    }
}

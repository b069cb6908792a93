package ac.motion.collision.internal.sweep;

import ac.motion.collision.internal.geometry.Vec;

/** What a test has left for the end of its pass to settle: a landing, or a brush with the back of a polygon. */
final class Pending {
    final Vec landingNormal = new Vec();

    /** The reverse of the polygon's normal. */
    final Vec backFaceNormal = new Vec();

    boolean landing;
    boolean backFace;
    boolean backFaceAtHead;

    void clear() {
        landing = false;
        backFace = false;
    }

    void noteBackFace(Vec normal, boolean atHead) {
        backFace = true;
        backFaceAtHead = atHead;
        backFaceNormal.set(normal).scale(-1);
    }
}

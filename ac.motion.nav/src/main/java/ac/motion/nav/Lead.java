package ac.motion.nav;

import org.jspecify.annotations.Nullable;

/**
 * Something that a search has yet to try. The most promising goes first, and of two equals the older.
 *
 * @param promise the expected length of the whole route, if this is part of it
 * @param x where to walk to, for those kinds that walk
 * @param spacing the spacing of the lattice that it is on
 * @param doorway the doorway that it is meant to get to, if any. It is dropped once that is reached some other way
 */
record Lead(
        double promise,
        int serial,
        Kind kind,
        Visit from,
        double x,
        double y,
        double spacing,
        @Nullable Doorway doorway)
        implements Comparable<Lead> {
    @Override
    public int compareTo(Lead other) {
        return promise != other.promise
                ? Double.compare(promise, other.promise)
                : Integer.compare(serial, other.serial);
    }

    enum Kind {
        /** Walk to the goal. */
        GOAL,
        /** Walk through a doorway. */
        DOORWAY,
        /** Walk to the point in front of a doorway, from which a body that only just fits can go through. */
        PORCH,
        /** Walk to a point of a lattice. */
        POINT,
        /** Make leads of the lattice's points all round. */
        LOOK_AROUND,
        /** Go on from a visit that was put off because its last leg is tight. */
        GO_ON,
        /** End the search with a visit that was put off in the same way. */
        FINISH
    }
}

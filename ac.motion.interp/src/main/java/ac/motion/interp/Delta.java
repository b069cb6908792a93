package ac.motion.interp;

import ac.motion.api.space.Angles;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.state.StateHash;

/** A difference between two upright poses, or its rate of change: metres in world axes, and radians to the right. */
final class Delta {
    /** A move of less than this many metres is none. */
    static final float NEGLIGIBLE = 0.001f;

    float east;
    float north;
    float up;
    float turn;

    Delta set(float east, float north, float up, float turn) {
        this.east = east;
        this.north = north;
        this.up = up;
        this.turn = turn;
        return this;
    }

    Delta set(Delta other) {
        return set(other.east, other.north, other.up, other.turn);
    }

    /** Becomes what leads from one position to another, by the shorter turn. */
    Delta setBetween(PositionView from, PositionView to) {
        return set(
                (float) (to.worldX() - from.worldX()), (float) (to.worldY() - from.worldY()), to.z() - from.z(), (float)
                        Math.toRadians(Angles.turn(from.heading(), to.heading())));
    }

    Delta clear() {
        return set(0, 0, 0, 0);
    }

    /** Adds a multiple of another. */
    Delta add(Delta other, float factor) {
        return set(
                east + other.east * factor,
                north + other.north * factor,
                up + other.up * factor,
                turn + other.turn * factor);
    }

    /** Multiplies the move, and leaves the turn. */
    Delta scaleMove(float factor) {
        return set(east * factor, north * factor, up * factor, turn);
    }

    /** Shortens the move to at most a length. */
    Delta limit(float most) {
        return scaleMove(most / Math.max(most, length()));
    }

    /** Shortens the move until it has at most a length, seen from above. */
    Delta limitLevel(float most) {
        return scaleMove(most / Math.max(most, levelLength()));
    }

    /** Swings the move to the right, about the vertical. */
    Delta swingMove(float radians) {
        if (radians == 0) {
            return this;
        }
        float sin = (float) Angles.sin(radians);
        float cos = (float) Angles.cos(radians);
        return set(east * cos + north * sin, north * cos - east * sin, up, turn);
    }

    /** Takes whole circles out of the turn. */
    Delta wrapTurn() {
        turn -= (float) (2 * Math.PI * Math.rint(turn / (2 * Math.PI)));
        return this;
    }

    /** Takes out what is too small to be worth closing, so that a correction comes to an end. */
    void dropNegligible() {
        if (levelDot(this) < NEGLIGIBLE * NEGLIGIBLE) {
            east = 0;
            north = 0;
        }
        up = Math.abs(up) < NEGLIGIBLE ? 0 : up;
        turn = Math.abs(turn) < Frame.EPSILON ? 0 : turn;
    }

    /** The scalar product of the two moves, seen from above. */
    float levelDot(Delta other) {
        return east * other.east + north * other.north;
    }

    float levelLength() {
        return (float) Math.sqrt(levelDot(this));
    }

    float length() {
        return (float) Math.sqrt(levelDot(this) + up * up);
    }

    boolean isZero() {
        return east == 0 && north == 0 && up == 0 && turn == 0;
    }

    void hash(StateHash hash) {
        hash.add(east).add(north).add(up).add(turn);
    }
}
